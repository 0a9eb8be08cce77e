#include <algorithm>

#include <fmt/format.h>

#include "area_request.h"
#include "commands.h"
#include "input.h"
#include "output.h"
#include "output_files.h"
#include "overlay_options.h"
#include "plumb/atlas/map_image.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/report/audit_request.h"
#include "plumb/report/json.h"
#include "plumb/report/map_view.h"
#include "plumb/report/page.h"
#include "progress_bar.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

std::string corner_text(CanonicalPoint corner) {
    return fmt::format("{:.1f} {:.1f}", corner.x(), corner.y());
}

struct MapCommand {
    AreaRequest request;
    OverlayOptions overlay;
    std::optional<std::string> below;
    std::optional<std::string> size;
    std::optional<std::string> output;
    std::optional<std::string> html;
    bool no_grid = false;
    Sources sources;

    void declare(Command& command) {
        request.declare(command);
        overlay.declare(command);
        command.optional("--below Z", below, "Leave out everything above this height, to see a lower storey");
        command.optional(
            "--size PIXELS", size,
            fmt::format("The longer side, up to {}. Default: {}", largest_map_side, MapStyle().longest_side));
        command.flag("--no-grid", no_grid, "Leave out the edges and numbers of tiles");
        command.output("-o,--output FILE", output, "The PNG to write. Default: named after the area");
        command.output("--html FILE", html, "Write a web page instead, with the findings in the area");
        sources.declare_with_db(command);
        command.examples({"plumb map --zone 'Elwynn Forest' --demo",
                          "plumb map --map 0 --tiles 31,48-32,49 --size 1024 -o northshire.png --demo",
                          "plumb map --map 34 --mesh built --as creature --patrols --size 512 --demo"});
    }

    [[nodiscard]] Exit run() const {
        if (output && *output != "-" && !to_lower(*output).ends_with(".png"))
            throw Error(fmt::format("{} is not the name of a PNG", in_quotes(*output)), "End it in .png.");
        if (html && (output || size || no_grid || below))
            throw Error("--output, --size, --below and --no-grid are for a PNG, and --html writes a page",
                        "Leave them out, or leave out --html.");
        if (html) overlay.refuse_with("--html");
        MapStyle style{.grid = !no_grid};
        if (below) style.below = parse_option_number(*below, "--below");
        if (size)
            style.longest_side =
                static_cast<int>(parse_whole(*size, "--size", smallest_map_side, largest_map_side));
        const World world = sources.require_world();
        const ChosenArea chosen = request.choose(world);
        if (!chosen.area) {
            print_model_problems(world);
            return sources.no_answer(request.why_empty());
        }
        if (html) return write_page(world, chosen, *html);
        const std::string file = output_or(output, chosen.file_stem + ".png");
        const Overlaid shown = overlay.make(sources, request, chosen);
        const MapImage image = draw(chosen.map, shown, style);
        print_model_problems(world);
        std::ranges::for_each(image.damaged, print_damage);
        write_output(file, image.png);
        report(file, image, shown);
        return note_missing_paths(shown.overlay);
    }

    /// None without tables, or for a map whose id is unknown, as no row can name it.
    [[nodiscard]] std::optional<AuditReport> audit_map(const World& world, const ChosenArea& chosen) const {
        const std::vector<std::string> tables = sources.table_sources();
        const std::optional<MapId> id = chosen.map.id();
        if (tables.empty() || !id) return std::nullopt;
        ProgressBar bar("auditing");
        AuditRequest one_map{.maps = {std::to_string(number(*id))},
                             .progress = bar.callback(),
                             .warn = print_db_warning,
                             .assume_maps = false};
        if (chosen.zone) one_map.zones = {std::to_string(number(*chosen.zone))};
        return run_audit(world, tables, one_map);
    }

    [[nodiscard]] Exit write_page(const World& world, const ChosenArea& chosen,
                                  const std::string& file) const {
        const std::optional<AuditReport> audited = audit_map(world, chosen);
        AuditReport shown = audited.value_or(AuditReport{});
        const bool is_rectangle = !chosen.zone && !request.is_whole_map();
        const std::size_t outside = is_rectangle ? keep_findings_in(shown.result, chosen.area.value()) : 0;
        std::vector<DamagedTile> damaged;
        PageOptions options = page_options(shown);
        options.view = {&chosen.map, chosen.area.value()};
        options.audited = audited.has_value();
        options.synthetic = sources.synthetic();
        options.damaged = [&](const DamagedTile& gap) { damaged.push_back(gap); };
        options.outside_view = outside;
        const std::string page = draw_page(world, shown.result, options);
        write_output(file, page);
        if (const auto warning = page_size_warning(page)) print_warning(*warning);
        print_model_problems(world);
        std::ranges::for_each(damaged, print_damage);
        if (sources.json()) {
            const auto findings = audited ? std::optional(shown.result.findings.size()) : std::nullopt;
            sources.print_result(page_json(file, findings, damaged, data_warnings()));
        } else {
            print_heading(fmt::format("Wrote {}{}", file, sources.mark()));
            print_field("findings",
                        audited ? with_commas(shown.result.findings.size()) : "nothing was audited");
        }
        return Exit::done;
    }

    static std::string draw_page(const World& world, const AuditResult& result, PageOptions options) {
        ProgressBar bar("drawing");
        options.progress = bar.callback();
        return to_html(world, result, options);
    }

    static MapImage draw(const WorldMap& map, const Overlaid& shown, MapStyle style) {
        ProgressBar bar("drawing");
        style.progress = bar.callback();
        style.markers = shown.markers;
        style.mesh = shown.triangles();
        style.lines = shown.overlay.lines;
        return draw_map(map, shown.overlay.area, style);
    }

    void report(const std::string& file, const MapImage& image, const Overlaid& shown) const {
        const std::size_t markers = shown.markers.size();
        if (sources.json())
            return sources.print_result(
                with_overlay_keys(image_json(file, image, markers, data_warnings()), shown.overlay));
        print_heading(fmt::format("Wrote {}{}", file, sources.mark()));
        print_field("size", fmt::format("{} by {} pixels", image.width, image.height));
        print_field("corners", fmt::format("{} to {}", corner_text(image.area.north_west),
                                           corner_text(image.area.south_east)));
        print_field("markers", with_commas(markers));
        print_overlay(shown.overlay);
    }
};

}  // namespace

void add_map(Command& root) {
    root.add<MapCommand>("map", "Draw a map, a zone or some tiles from above, as a PNG");
}

}  // namespace plumb::cli
