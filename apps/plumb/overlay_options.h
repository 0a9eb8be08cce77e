#pragma once

#include <optional>
#include <string>
#include <vector>

#include "area_request.h"
#include "plumb/report/map_overlay.h"

namespace plumb::cli {

/// What a picture or a scene shows beside the world itself.
struct Overlaid {
    MapOverlay overlay;
    std::vector<MapMarker> markers;

    [[nodiscard]] std::span<const NavTriangle> triangles() const {
        return overlay.mesh ? std::span(overlay.mesh->triangles) : std::span<const NavTriangle>();
    }
};

/// The options that lay a navigation mesh, patrols and paths over a picture or a scene.
class OverlayOptions {
public:
    /// Adds --mesh, --hide-mesh, --as, --patrols and --path.
    void declare(Command& command);

    /// An `Error` if any of the options is given. `other` is the option that rules them out.
    void refuse_with(std::string_view other) const;

    /// Reads the tables, finds the paths and the mesh, and prints the warnings. `chosen` must have an area.
    [[nodiscard]] Overlaid make(const Sources& sources, const AreaRequest& area,
                                const ChosenArea& chosen) const;

private:
    [[nodiscard]] OverlayRequest parse() const;

    std::optional<std::string> mesh_;
    std::optional<std::string> walker_;
    std::vector<std::string> path_numbers_;
    bool hide_mesh_ = false;
    bool patrols_ = false;
};

/// Prints a field for the mesh, for the patrols and for each path, where they were asked for.
void print_overlay(const MapOverlay& overlay);

/// Says on stderr why each path that was not found was not. There is no answer if there is such a path.
[[nodiscard]] Exit note_missing_paths(const MapOverlay& overlay);

}  // namespace plumb::cli
