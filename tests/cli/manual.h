#pragma once

/// What the Markdown pages hold, for the tests that keep them true.

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "plumb/base/file.h"
#include "plumb/base/text.h"
#include "support/files.h"

namespace plumb::test {

struct CodeBlock {
    std::string language;
    int first_line = 0;
    std::vector<std::string> lines;
};

struct ManualPage {
    std::filesystem::path path;
    std::vector<CodeBlock> blocks;
    std::vector<std::string> headings;
    std::vector<std::string> spans;  ///< What stands between backticks, outside the blocks.
    std::string prose;               ///< All that is neither a block nor a span, on one line.
};

inline ManualPage read_manual_page(const std::filesystem::path& path) {
    ManualPage page{.path = path};
    const std::string text = read_text_file(path);
    std::string outside_blocks;
    bool in_block = false;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (line.starts_with("```")) {
            in_block = !in_block;
            if (in_block) page.blocks.push_back({std::string(line.substr(3)), number + 1});
        } else if (in_block) {
            page.blocks.back().lines.emplace_back(line);
        } else {
            if (line.starts_with('#')) page.headings.emplace_back(trim(line.substr(line.find(' '))));
            outside_blocks.append(line).append(" ");
        }
    }
    bool in_span = false;
    for (const std::string_view piece : split(outside_blocks, '`')) {
        (in_span ? page.spans.emplace_back() : page.prose).append(piece);
        in_span = !in_span;
    }
    return page;
}

inline std::vector<ManualPage> manual_pages() {
    std::vector<ManualPage> pages{read_manual_page(source_path("README.md")),
                                  read_manual_page(source_path("CONTRIBUTING.md"))};
    for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") pages.push_back(read_manual_page(entry.path()));
    }
    std::ranges::sort(pages, {}, &ManualPage::path);
    return pages;
}

}  // namespace plumb::test
