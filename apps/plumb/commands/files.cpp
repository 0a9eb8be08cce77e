#include <algorithm>

#include <fmt/format.h>
#include <fnmatch.h>

#include "commands.h"
#include "output.h"
#include "plumb/base/text.h"
#include "plumb/report/json.h"
#include "sources.h"

namespace plumb::cli {
namespace {

std::string with_forward_slashes(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return name;
}

/// A pattern matches a whole name, its last part, or a folder that holds it.
bool matches_glob(const std::string& pattern, const std::string& name) {
    constexpr int flags = FNM_CASEFOLD | FNM_LEADING_DIR;
    const std::string path = with_forward_slashes(name);
    return fnmatch(pattern.c_str(), path.c_str(), flags) == 0 ||
           fnmatch(pattern.c_str(), path.c_str() + (path.rfind('/') + 1), flags) == 0;
}

struct FilesLsCommand {
    std::optional<std::string> glob;
    bool long_form = false;
    Sources sources;

    void declare(Command& command) {
        command.optional("GLOB", glob, "With * and ?, in any letter case and with either slash");
        command.flag("-l,--long", long_form, "Show each file's size, and the archive whose copy wins");
        sources.declare_files(command);
        command.examples({"plumb files ls --demo", "plumb files ls -l 'world/maps/azeroth/*.adt' --demo"});
    }

    [[nodiscard]] Exit run() const {
        std::string pattern = with_forward_slashes(glob.value_or("*"));
        if (pattern.ends_with('/')) pattern.pop_back();
        std::vector<FileEntry> files = sources.require_files()->list();
        std::erase_if(files, [&](const FileEntry& file) { return !matches_glob(pattern, file.name); });
        print(files);
        if (!files.empty()) return Exit::done;
        print_note(fmt::format("no listed file matches {}", in_quotes(glob.value_or("*"))));
        return Exit::no_answer;
    }

    void print(const std::vector<FileEntry>& files) const {
        if (sources.json()) return sources.print_result(files_json(files));
        sources.note_if_synthetic();
        if (!long_form) {
            for (const FileEntry& file : files) print_line(file.name);
            return;
        }
        std::vector<std::vector<std::string>> rows{{"name", "bytes", "from"}};
        for (const FileEntry& file : files) rows.push_back({file.name, with_commas(file.size), file.origin});
        print_table(rows);
    }
};

struct FilesCatCommand {
    std::string name;
    Sources sources;

    void declare(Command& command) {
        command.required("NAME", name, "In any letter case and with either slash");
        sources.declare_data(command);
        command.examples({"plumb files cat DBFilesClient/Map.dbc --demo > Map.dbc"});
    }

    [[nodiscard]] Exit run() const {
        const auto file = sources.require_files()->read(name);
        if (!file) return sources.no_answer(fmt::format("the game data has no file {}", in_quotes(name)));
        sources.note_if_synthetic();
        print_raw(as_text(file->bytes));
        return Exit::done;
    }
};

}  // namespace

void add_files(Command& root) {
    Command files = root.group("files", "List and read a game's files, as its patches leave them");
    files.add<FilesLsCommand>("ls", "List the files");
    files.add<FilesCatCommand>("cat", "Write one file to stdout");
    files.examples({"plumb files ls '*.dbc' --demo"});
}

}  // namespace plumb::cli
