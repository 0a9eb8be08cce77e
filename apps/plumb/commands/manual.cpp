#include <algorithm>

#include <fmt/format.h>

#include "commands.h"
#include "output.h"

namespace plumb::cli {
namespace {

constexpr std::string_view closing_sections = R"roff(.SH EXIT STATUS
.TP
0
Done.
.TP
1
The question has no answer, no path was found, the audit found an error, a hex table has drifted, or a console command failed.
.TP
2
Bad usage or input.
.SH ENVIRONMENT
.TP
.BR PLUMB_CLIENT ", " PLUMB_DB
The defaults of \fB\-\-client\fR and \fB\-\-db\fR.
.TP
.BR PLUMB_DB_PASSWORD ", " MYSQL_PWD
The password of a live database.
.TP
.B XDG_CACHE_HOME
Holds the demo world, in the folder plumb. The default is \(ti/.cache.
.TP
.B NO_COLOR
Turns colour off.
.SH SEE ALSO
The manual, which is installed in share/doc/plumbline, starting at README.md.
)roff";

/// Text that roff shows as it is, so that an example can be pasted.
std::string roff(std::string_view text) {
    std::string escaped = text.starts_with('.') ? "\\&" : "";
    for (const char c : text) {
        switch (c) {
            case '\\': escaped += "\\e"; break;
            case '-': escaped += "\\-"; break;
            case '\'': escaped += "\\(aq"; break;
            case '`': escaped += "\\(ga"; break;
            case '~': escaped += "\\(ti"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

std::string argument_roff(const ArgumentOutline& argument) {
    std::string text;
    for (const std::string& name : argument.names) {
        text += fmt::format("{}\\fB{}\\fR", text.empty() ? "" : ", ", roff(name));
    }
    if (argument.value.empty()) return text;
    return fmt::format("{}{}\\fI{}\\fR{}", text, text.empty() ? "" : " ", roff(argument.value),
                       argument.repeats ? "..." : "");
}

std::string examples_roff(const Outline& command) {
    std::string text = ".PP\n.EX\n";
    for (const std::string& example : command.examples) text += roff(example) + "\n";
    return command.examples.empty() ? "" : text + ".EE\n";
}

std::string commands_roff(const Outline& parent, const std::string& path) {
    std::string text;
    for (const Outline& command : parent.subcommands) {
        const std::string called = path + " " + command.name;
        text += ".SS " + roff(called);
        for (const ArgumentOutline& positional : command.positionals) {
            const std::string name = argument_roff(positional);
            text += positional.required ? " " + name : " [" + name + "]";
        }
        text += "\n" + roff(command.summary) + ".\n";
        for (const auto* arguments : {&command.positionals, &command.options}) {
            for (const ArgumentOutline& argument : *arguments) {
                if (std::ranges::count(argument.names, "--help") > 0) continue;
                text += fmt::format(".TP\n{}\n{}\n", argument_roff(argument), roff(argument.help));
            }
        }
        text += examples_roff(command) + commands_roff(command, called);
    }
    return text;
}

struct ManualCommand {
    std::optional<Command> declared;

    void declare(Command& command) {
        declared = command;
        command.examples({"plumb manual | man -l -"});
    }

    [[nodiscard]] Exit run() const {
        const Outline program = declared->program();
        print_raw(".TH PLUMB 1 \"\" \"Plumbline " PLUMB_VERSION "\"\n.nr HY 0\n.nh\n.ad l\n");
        print_raw(".SH NAME\nplumb \\- put things in the right place in a game world\n");
        print_raw(".SH SYNOPSIS\n.B plumb\n\\fICOMMAND\\fR [\\fIOPTION\\fR]... [\\fIARGUMENT\\fR]...\n");
        print_raw(".SH DESCRIPTION\n" + roff(program.summary) + "\n");
        print_raw("Options may stand before or after the command, and negative numbers need no \\-\\-.\n");
        print_raw(examples_roff(program) + ".SH COMMANDS\n" + commands_roff(program, program.name));
        print_raw(closing_sections);
        return Exit::done;
    }
};

}  // namespace

void add_manual(Command& root) { root.add<ManualCommand>("manual", "Print the man page, as roff"); }

}  // namespace plumb::cli
