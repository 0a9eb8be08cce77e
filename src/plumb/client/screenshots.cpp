#include "plumb/client/screenshots.h"

#include <algorithm>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"

namespace plumb {
namespace {

constexpr std::size_t longest_screenshot_name = 64;

/// On one connection, so that a server cannot fill the disk.
constexpr int most_asked_by_server = 1000;

std::filesystem::path screenshot_path(const std::filesystem::path& folder, std::string_view name) {
    const auto path_of = [&](std::string_view stem) { return folder / fmt::format("wowee_{}.png", stem); };
    for (int number = 1; name.empty(); ++number) {
        std::filesystem::path path = path_of(fmt::format("{:04}", number));
        if (std::error_code error; !std::filesystem::exists(path, error)) return path;
    }
    const auto is_plain = [](char c) {
        return is_letter(c) || is_digit(c) || c == '_' || c == '-' || c == '.';
    };
    if (name.size() > longest_screenshot_name || !std::ranges::all_of(name, is_plain) ||
        name.find("..") != std::string_view::npos) {
        throw Error(fmt::format("{} cannot name a screenshot", in_quotes(name)),
                    "Use up to 64 letters, digits, _ and -.");
    }
    return path_of(name);
}

}  // namespace

void add_screenshots(Client& client, Console& console, const std::filesystem::path& folder,
                     const std::function<Bytes()>& capture) {
    const auto take = [&console, folder, capture](std::string_view name) {
        const std::filesystem::path path = screenshot_path(folder, name);
        write_file(path, capture());
        console.log(LogLevel::info, fmt::format("wrote {}", path.string()));
    };
    console.add_command("screenshot [NAME]", "Write screenshots/wowee_NAME.png",
                        [take](const Words& words) { take(join_words(words)); });
    client.on_game_command("screenshot", [take, asked = 0](ByteSpan payload) mutable {
        if (asked == most_asked_by_server) throw Error("the server has asked for too many", "");
        ++asked;
        std::string_view name = as_text(payload);
        if (name.ends_with('\0')) name.remove_suffix(1);
        take(name);
    });
}

}  // namespace plumb
