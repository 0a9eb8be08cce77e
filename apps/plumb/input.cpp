#include "input.h"

#include <iostream>

#include <fmt/format.h>
#include <unistd.h>

#include "output.h"
#include "plumb/base/text.h"
#include "plumb/console/words.h"
#include "plumb/notation/position_stream.h"
#include "streams.h"

namespace plumb::cli {

std::int64_t parse_whole(std::string_view text, std::string_view what, std::int64_t least,
                         std::int64_t most) {
    const auto value = parse_integer(trim(text));
    if (value && *value >= least && *value <= most) return *value;
    throw Error(fmt::format("{} is {}", what, in_quotes(text)),
                fmt::format("Give a whole number from {} to {}.", least, most));
}

double parse_real(std::string_view text, std::string_view what, double least, double most) {
    const auto value = parse_number(trim(text));
    if (value && *value >= least && *value <= most) return *value;
    throw Error(fmt::format("{} is {}", what, in_quotes(text)),
                fmt::format("Give a number from {} to {}.", least, most));
}

double parse_option_number(std::string_view text, std::string_view option) {
    if (const std::optional<double> yards = parse_number(text)) return *yards;
    throw Error(fmt::format("{} has {} where a number belongs", option, in_quotes(text)),
                "Give each of its numbers as a word of its own, in yards.");
}

bool stdin_is_terminal() { return isatty(STDIN_FILENO) != 0; }

Exit for_each_position(
    const std::vector<std::string>& words,
    const std::function<void(const std::string& text, std::optional<std::size_t> line)>& answer) {
    if (!words.empty() && words != std::vector<std::string>{"-"}) {
        answer(join_words(words, 0), std::nullopt);
        return Exit::done;
    }
    if (stdin_is_terminal()) print_note("paste a position a line; Ctrl-D ends");
    Exit status = Exit::done;
    bool any = false;
    PositionStream stream(std::cin);
    for (;; any = true) {
        std::optional<PositionStream::Entry> entry;
        try {
            entry = stream.next();
            if (!entry) break;
            answer(entry->text, entry->line);
        } catch (const Error& error) {
            print_error(error.within(entry ? fmt::format("stdin:{}", entry->line) : "stdin"));
            status = Exit::bad_input;
        }
        flush_stdout();  // The other end of a pipe may be waiting for the answer, or may have gone.
    }
    if (!any) throw Error("no position was given", "Put one on the command line, or one a line on stdin.");
    return status;
}

}  // namespace plumb::cli
