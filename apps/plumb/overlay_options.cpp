#include "overlay_options.h"

#include <algorithm>

#include <fmt/format.h>

#include "input.h"
#include "output.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "progress_bar.h"
#include "walk_options.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

constexpr int numbers_in_a_path = 6;

std::string_view incomplete_mark(const NavGaps& gaps) { return gaps.incomplete ? "; incomplete" : ""; }

}  // namespace

void OverlayOptions::declare(Command& command) {
    command.optional("--mesh MESH", mesh_, "Show the navigation mesh, server or built, coloured by piece");
    command.flag("--hide-mesh", hide_mesh_, "Use --mesh only to find paths");
    command.optional("--as WALKER", walker_, "Whose mesh and paths: player or creature. Default: player");
    command.flag("--patrols", patrols_, "Show the paths that the tables store for creatures");
    command.repeatable("--path X Y Z X Y Z", path_numbers_, "Find and show a path between two positions",
                       numbers_in_a_path);
}

void OverlayOptions::refuse_with(std::string_view other) const {
    if (!mesh_ && !walker_ && path_numbers_.empty() && !hide_mesh_ && !patrols_) return;
    throw Error(fmt::format("{} does not show a navigation mesh, patrols or paths", other),
                fmt::format("Leave out {}, or --mesh, --hide-mesh, --as, --patrols and --path.", other));
}

OverlayRequest OverlayOptions::parse() const {
    if (walker_ && !mesh_ && path_numbers_.empty())
        throw Error("--as has no effect without --mesh or --path", "Give one of them, or leave --as out.");
    if (hide_mesh_ && (!mesh_ || path_numbers_.empty()))
        throw Error("--hide-mesh has no effect without --mesh and --path", "Give both, or leave it out.");
    OverlayRequest request{.mesh = mesh_ && !hide_mesh_};
    if (mesh_) request.source = parse_mesh_source(*mesh_);
    if (walker_) request.walker = parse_walker(*walker_);
    const auto position = [&](std::size_t first) {
        const auto yards = [&](std::size_t i) {
            return parse_option_number(path_numbers_.at(first + i), "--path");
        };
        return to_canonical(ServerPosition{yards(0), yards(1), yards(2)});
    };
    for (std::size_t i = 0; i < path_numbers_.size(); i += numbers_in_a_path)
        request.paths.push_back({position(i), position(i + numbers_in_a_path / 2)});
    return request;
}

Overlaid OverlayOptions::make(const Sources& sources, const AreaRequest& area,
                              const ChosenArea& chosen) const {
    OverlayRequest request = parse();
    const std::optional<WorldDb> db = area.read_tables(sources, patrols_);
    if (patrols_) {
        if (!db) throw Error("--patrols needs a server's tables", "Give --db, or set $PLUMB_DB.");
        request.patrols = &*db;
    }
    const bool fits_paths = area.is_whole_map() && !request.paths.empty();
    MapOverlay overlay = [&] {
        ProgressBar bar("finding the way");
        request.progress = bar.callback();
        return make_overlay(chosen.map, fits_paths ? std::nullopt : chosen.area, request);
    }();
    std::ranges::for_each(overlay.warnings, print_data_warning);
    std::vector<MapMarker> markers = area.markers(db, chosen.map, overlay.area);
    return {std::move(overlay), std::move(markers)};
}

void print_overlay(const MapOverlay& overlay) {
    const std::string_view source = overlay.source ? name(*overlay.source) : "";
    if (overlay.mesh) {
        print_field("mesh",
                    fmt::format("{}: {} triangles in {} piece{}{}", source,
                                with_commas(overlay.mesh->triangles.size()), with_commas(overlay.pieces),
                                overlay.pieces == 1 ? "" : "s", incomplete_mark(*overlay.mesh)));
    }
    if (overlay.patrols) print_field("patrols", with_commas(*overlay.patrols));
    for (std::size_t i = 0; i < overlay.paths.size(); ++i) {
        const Path& path = overlay.paths[i];
        const std::string answer =
            path.found() ? fmt::format("{:.1f} yards", path.length) : std::string(name(path.outcome));
        print_field(fmt::format("path {}", i + 1),
                    fmt::format("{} on the {} mesh{}", answer, source, incomplete_mark(path)));
    }
}

Exit note_missing_paths(const MapOverlay& overlay) {
    for (std::size_t i = 0; i < overlay.paths.size(); ++i) {
        if (!overlay.paths[i].found())
            print_note(fmt::format("path {} was not found: {}", i + 1, overlay.paths[i].reason));
    }
    return std::ranges::all_of(overlay.paths, &Path::found) ? Exit::done : Exit::no_answer;
}

}  // namespace plumb::cli
