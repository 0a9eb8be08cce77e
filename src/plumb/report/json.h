#pragma once

/// The JSON documents that the commands print. docs/commands.md lists each document's keys.
///
/// A document is one line with no line end. Unprintable characters are written as `\uXXXX`, and bytes that
/// are not UTF-8 become U+FFFD. A `warnings` argument becomes the key of that name: pass the sentences of
/// warnings.h.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "plumb/atlas/map_image.h"
#include "plumb/atlas/scene.h"
#include "plumb/atlas/tile_scenes.h"
#include "plumb/notation/conversion.h"
#include "plumb/report/audit_request.h"
#include "plumb/report/map_overlay.h"
#include "plumb/travel/arrival.h"
#include "plumb/travel/footing.h"
#include "plumb/travel/route.h"
#include "plumb/travel/spawn.h"
#include "plumb/travel/triggers.h"
#include "plumb/travel/whereabouts.h"

namespace plumb {

/// Says whether a document is about the synthetic demo world. An object always gains the key `synthetic`.
/// Each element of an array gains the key only if it is true.
[[nodiscard]] std::string with_synthetic_key(std::string json, bool synthetic);

// Questions about a place.

/// `plumb place`.
[[nodiscard]] std::string locations_json(const World& world, std::span<const Location> locations);

/// `plumb convert`. As `to_json`, but a whole number keeps its ".0".
[[nodiscard]] std::string converted_json(const AnyPosition& position);

/// `plumb convert`: `converted_json`, with the key `facing` added if there is a facing.
[[nodiscard]] std::string converted_json_with_facing(const AnyPosition& position,
                                                     std::optional<AnyYaw> facing);

/// `plumb convert --to tile-local`.
[[nodiscard]] std::string tile_local_json(PositionInTile position);

/// `plumb where`. `line` is the line of the input that held the position, if the input was a stream.
/// `footing` is the answer to `--walkable`.
[[nodiscard]] std::string where_json(const Whereabouts& found, std::optional<std::size_t> line = {},
                                     const std::optional<Footing>& footing = {});

/// `plumb spawn`.
[[nodiscard]] std::string spawn_json(const World& world, Character character, const Spawn& spawn);

/// `plumb warp` and `plumb graveyard`.
[[nodiscard]] std::string arrival_json(const Arrival& arrival);

/// `plumb warp`, for a name that fits several places.
[[nodiscard]] std::string choices_json(const World& world, std::span<const NamedPlace> choices);

/// `plumb triggers`.
[[nodiscard]] std::string triggers_json(const World& world, std::span<const Trigger> triggers);

/// `plumb los`, for a line that starts at `start`.
[[nodiscard]] std::string sight_json(CanonicalPosition start, const Sight& sight);

/// `plumb path`. `walker` is the name of who walks, such as "player".
[[nodiscard]] std::string route_json(const WorldMap& map, const Route& route, std::string_view walker,
                                     std::span<const std::string> warnings);

// What the data holds.

/// `plumb safelocs`.
[[nodiscard]] std::string safe_locations_json(const WorldMap& map);

/// `plumb placements`, with positions, rotations and bounds in `space`.
[[nodiscard]] std::string placements_json(std::span<const ModelInstance> instances, Space space);

/// `plumb files ls`.
[[nodiscard]] std::string files_json(std::span<const FileEntry> files);

/// `plumb db query` and `plumb dbc dump`: an object for each row. A second column "id" gets the key "id:2".
[[nodiscard]] std::string rows_json(const QueryResult& result);

// The results of work.

/// `plumb audit`. `list_unchecked` adds the key `unchecked_rows`.
[[nodiscard]] std::string audit_json(const World& world, const AuditReport& report,
                                     std::span<const std::string> warnings, bool list_unchecked = false);

/// `plumb map`, for a picture that was written to `file`.
[[nodiscard]] std::string image_json(const std::string& file, const MapImage& image, std::size_t markers,
                                     std::span<const std::string> warnings);

/// `plumb map`, for a web page. `findings` is none if nothing was audited.
[[nodiscard]] std::string page_json(const std::string& file, std::optional<std::size_t> findings,
                                    std::span<const DamagedTile> damaged,
                                    std::span<const std::string> warnings);

/// `plumb export`.
[[nodiscard]] std::string scene_json(const std::string& file, const SceneFile& scene,
                                     std::span<const std::string> warnings);

/// Adds the keys `mesh`, `patrols` and `paths` to the document of `image_json` or `scene_json`.
[[nodiscard]] std::string with_overlay_keys(const std::string& json, const MapOverlay& overlay);

/// `plumb export --per-tile`.
[[nodiscard]] std::string tile_scenes_json(const std::string& folder, const TileScenes& scenes,
                                           std::span<const std::string> warnings);

/// `plumb demo`.
[[nodiscard]] std::string demo_json(const std::string& folder);

/// How a session of play ended.
struct PlayOutcome {
    std::optional<Location> player;  ///< None for a player who is on no map.
    std::size_t entities;            ///< How many entities the client knew of.
    int failures;                    ///< How many console commands failed.

    /// The server used the client's own game data, so the document can say if the ground is `incomplete`.
    bool shares_world;
};

/// `plumb run` and `plumb connect`.
[[nodiscard]] std::string play_json(const World& world, const PlayOutcome& outcome);

/// `plumb serve`.
[[nodiscard]] std::string serve_json(std::uint16_t port, int failures);

}  // namespace plumb
