#pragma once

/// How a row's height relates to the floors at its position.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "plumb/audit/internal/subject.h"

namespace plumb::audit_detail {

enum class Stance : std::uint8_t {
    not_sought,  ///< The row stands nowhere in the world, or no rule asked.
    unknown,     ///< The game data or the tables lack something: see `Footing::why_unknown`.
    on_floor,    ///< On a floor, or with a foot on one.
    free,    ///< Off the floor, where its kind may be: it flies, hangs or swims, or its height means nothing.
    in_air,  ///< The nearest floor is below.
    under_ground,  ///< The nearest floor is above.
    in_void,       ///< There is no floor above or below.
};

struct Footing {
    Stance stance = Stance::not_sought;
    std::string why_unknown = {};

    /// The stance is unknown because the tile is not in the game data, so it may not be a real place at all.
    bool on_absent_tile = false;

    NoGround why_void = NoGround::no_tile;

    bool near_building = false;  ///< The position is within the bounds of a building, as seen from above.

    // The rest is set for `in_air` and `under_ground`.
    bool still_shows = false;  ///< A sunk game object whose model reaches above the floor.
    std::optional<LiquidKind>
        splash;          ///< Set if a fall would end in this liquid. `gap` is then to its surface.
    double floor_z = 0;  ///< The nearest floor.
    double gap = 0;      ///< Yards to the nearest floor, or to the liquid.

    /// Why the nearest floor may not be the one that the row was meant for. Empty if it clearly is.
    std::string_view doubt = {};

    friend auto operator<=>(const Footing&, const Footing&) = default;
};

/// How far over its feet something is tested for being inside a solid, in yards.
inline constexpr double waist_height = 1;

/// The box around a game object's own model. None for any other row, and for a model that is unknown or does
/// not collide.
[[nodiscard]] std::optional<CanonicalBox> own_bounds(const Sources& sources, const Subject& subject);

/// Nearer to a floor than this many yards, a position is on it.
[[nodiscard]] double least_finding_yards(const AuditOptions& options);

/// What `ground`, which is incomplete, lacks.
[[nodiscard]] std::string what_is_unknown(const Ground& ground);

/// `map` is the map with the id `id`, or the ship that carries that map. `ground` is what lies at the
/// subject's position there.
[[nodiscard]] Footing find_footing(const Sources& sources, const Subject& subject, MapId id,
                                   const WorldMap& map, Ground ground);

}  // namespace plumb::audit_detail
