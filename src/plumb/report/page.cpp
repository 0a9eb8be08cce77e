#include "plumb/report/page.h"

#include <algorithm>
#include <map>
#include <string_view>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "plumb/base/escape.h"
#include "plumb/report/audit_request.h"
#include "plumb/report/internal/page_close_ups.h"
#include "plumb/report/internal/page_data.h"
#include "plumb/report/internal/page_maps.h"

namespace plumb {
namespace {

constexpr std::string_view page_html =
#include "page_html.inc"
    ;
constexpr std::string_view page_css =
#include "page_css.inc"
    ;
constexpr std::string_view page_js =
#include "page_js.inc"
    ;
constexpr std::string_view leaflet_notice =
#include "leaflet_notice.inc"
    ;
constexpr std::string_view leaflet_css =
#include "leaflet_css.inc"
    ;
constexpr std::string_view leaflet_js =
#include "leaflet_js.inc"
    ;

std::string without_lines(std::string_view text, std::string_view prefix) {
    std::string kept;
    while (!text.empty()) {
        const std::size_t end = text.find('\n');
        const std::string_view line = text.substr(0, end == std::string_view::npos ? end : end + 1);
        if (!line.starts_with(prefix)) kept += line;
        text.remove_prefix(line.size());
    }
    return kept;
}

/// Replaces each `{{name}}`. What is put in is not searched again.
std::string filled(std::string_view text, const std::map<std::string_view, std::string>& parts) {
    std::string page;
    for (std::size_t open = text.find("{{"); open != std::string_view::npos; open = text.find("{{")) {
        const std::size_t close = text.find("}}", open);
        page += text.substr(0, open);
        page += parts.at(text.substr(open + 2, close - open - 2));
        text.remove_prefix(close + 2);
    }
    return page += text;
}

/// With no `<`, nothing in it can close its script element or open a comment.
std::string script_json(const nlohmann::json& data) {
    std::string text;
    for (const char c : printable_json(data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))) {
        c == '<' ? text += "\\u003c" : text += c;
    }
    return text;
}

/// The bytes that pictures may take in a page whose text takes `text_bytes`.
std::size_t room_for_pictures(std::size_t text_bytes, const PageOptions& options) {
    constexpr std::size_t most_data_bytes =
        most_page_bytes - 1'000'000;  // The rest is for scripts and styles.
    constexpr std::size_t least_room = 2'000'000;
    const std::size_t left = most_data_bytes - std::min(text_bytes, most_data_bytes);
    return std::min(options.picture_bytes, std::max(left / 4 * 3, least_room));  // Base64 makes 4 bytes of 3.
}

}  // namespace

PageOptions page_options(const AuditReport& report) {
    return {.accepted = report.accepted,
            .picture_bytes = std::size_t{16} << 20,
            .tables_not_read = report.tables_not_read,
            .baseline = report.baseline,
            .scope = report.scope};
}

std::optional<std::string> page_size_warning(const std::string& page) {
    if (page.size() <= most_page_bytes) return std::nullopt;
    return fmt::format(
        "the page takes {:.1f} MB, since it lists every finding and unchecked row, and few findings have "
        "pictures. To stay within {} MB, audit one map or zone at a time",
        static_cast<double>(page.size()) / 1e6, most_page_bytes / 1'000'000);
}

std::string to_html(const World& world, const AuditResult& result, const PageOptions& options) {
    nlohmann::json data = report_detail::page_data(result, options);
    const std::string text = script_json(data);
    data["identity"] = std::to_string(std::hash<std::string>()(text));

    report_detail::PageAlbum album(room_for_pictures(text.size(), options), options);
    data["maps"] = report_detail::page_maps(world, result, options, album);
    report_detail::add_close_ups(data, world, result, options, album);
    return filled(page_html, {{"leaflet_notice", std::string(leaflet_notice)},
                              {"leaflet_css", without_lines(leaflet_css, "/*# sourceMappingURL")},
                              {"leaflet_js", without_lines(leaflet_js, "//# sourceMappingURL")},
                              {"css", std::string(page_css)},
                              {"script", std::string(page_js)},
                              {"data", script_json(data)}});
}

}  // namespace plumb
