#include "script_options.h"

#include "input.h"
#include "output.h"
#include "plumb/travel/arrival.h"

namespace plumb::cli {

void ScriptFlags::declare(Command& command) {
    command.optional("--project NAME", project_,
                     "The server project whose columns to write, if the tables do not say");
    command.optional("--comment TEXT", comment_, "A comment for the SQL, and for its rows");
}

ScriptOptions ScriptFlags::read() const {
    return {project_ ? std::optional(parse_server_project(*project_)) : std::nullopt, comment_.value_or("")};
}

std::uint32_t parse_positive(std::string_view text, std::string_view what, std::uint32_t most) {
    return static_cast<std::uint32_t>(parse_whole(text, what, 1, most));
}

void print_script(const SqlScript& script) {
    for (const std::string& warning : script.warnings) print_warning(warning);
    print_raw(script.text);
}

}  // namespace plumb::cli
