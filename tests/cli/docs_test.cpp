#include <filesystem>

#include "plumb.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"

namespace plumb::test {
namespace {

std::vector<std::filesystem::path> doc_pages() {
    std::vector<std::filesystem::path> pages{source_path("README.md"), source_path("CONTRIBUTING.md")};
    for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    }
    return pages;
}

/// The lines of `sh` blocks, and the commands in the README's table, that run on the demo or on nothing.
std::vector<std::string> commands_shown(const std::filesystem::path& page) {
    const std::string text = read_text_file(page);
    std::vector<std::string> commands;
    bool in_block = false;
    for (std::string_view line : split(text, '\n')) {
        if (line.starts_with("```")) in_block = line == "```sh";
        const std::size_t cell = line.find("| `plumb ");
        if (page.filename() == "README.md" && cell != std::string_view::npos) {
            commands.emplace_back(split(line.substr(cell), '`')[1]);
        }
        const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
        const bool self_contained = has("--demo") || has("plumb convert") || has("plumb where --map");
        const bool waits = has("plumb serve") || has("plumb connect") || line.ends_with('\\');
        if (in_block && has("plumb ") && self_contained && !waits && !has("~/")) commands.emplace_back(line);
    }
    return commands;
}

TEST(Docs, TheCommandsThatTheyShowRun) {
    std::size_t count = 0;
    for (const auto& page : doc_pages()) {
        const TempFolder folder;
        for (const std::string& command : commands_shown(page)) {
            const Finished finished =
                run({"bash", "-c", "plumb() { \"$0\" \"$@\"; }; " + command, PLUMB_PROGRAM},
                    isolated({.environment = {"DISPLAY=", "WAYLAND_DISPLAY="}, .folder = folder.path()}));
            const bool finds_faults = command.find("audit") != std::string::npos &&
                                      command.find("--with-faults") != std::string::npos;
            EXPECT_EQ(finished.status, finds_faults ? 1 : 0) << page << ": " << command << "\n"
                                                             << finished.err;
            ++count;
        }
    }
    EXPECT_GT(count, 20);
}

TEST(Docs, TheirLinksLeadToFiles) {
    for (const auto& page : doc_pages()) {
        const std::string text = read_text_file(page);
        for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 2)) {
            const std::string target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
            if (target.starts_with("http") || target.find('.') == std::string::npos ||
                target.find(' ') != std::string::npos)
                continue;
            EXPECT_TRUE(std::filesystem::exists(page.parent_path() / target)) << page << ": " << target;
        }
    }
}

}  // namespace
}  // namespace plumb::test
