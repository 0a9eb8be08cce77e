#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/gamedata/game_data.h"
#include "plumb/worlddb/world_db.h"

namespace plumb {

/// In the order in which they win a tie of names.
enum class PlaceSource { game_tele, safeloc, areatrigger };

[[nodiscard]] std::string_view name(PlaceSource source);

struct NamedPlace {
    PlaceSource source;
    std::uint32_t id;
    std::string name;
    Location location;
};

/// "safeloc:4", which `Places::find` takes where a name is not enough.
[[nodiscard]] std::string reference(const NamedPlace& place);

struct NearbyPlace {
    const NamedPlace* place;
    double distance;
};

/// Everywhere that has a name: named teleports, safe locations and the targets of triggers.
class Places {
public:
    Places(const GameTables& client, const WorldDb& db);

    [[nodiscard]] std::span<const NamedPlace> all() const { return places_; }

    /// The places with this name, else those whose name holds it, ignoring case, spaces and punctuation.
    /// More than one means that the user has to choose.
    [[nodiscard]] std::vector<const NamedPlace*> find(std::string_view text,
                                                      std::optional<MapId> map = {}) const;

    /// Why `find` gave none or several, with a suggestion or the choices.
    [[nodiscard]] std::string explain(std::string_view text, std::span<const NamedPlace* const> found) const;

    /// Up to `count` on this map, nearest first, by distance over the ground. A place that several tables
    /// have under one name is given once.
    [[nodiscard]] std::vector<NearbyPlace> nearest(MapId map, CanonicalPoint point, std::size_t count) const;

private:
    std::vector<NamedPlace> places_;
};

}  // namespace plumb
