#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plumb/gamedata/game_data.h"
#include "plumb/worlddb/world_db.h"

namespace plumb {

struct Trigger {
    TriggerRow volume;
    std::string name;  ///< Empty unless it leads somewhere.
    /// None for one that serves a quest or an inn, or without a server's tables.
    std::optional<Location> target;
};

/// The server's volumes if its table is whole, else the client's with the server's on top; each with its
/// target.
class Triggers {
public:
    Triggers(const GameTables& client, const WorldDb& db);

    /// In the order of their ids, as are the rest.
    [[nodiscard]] std::span<const Trigger> all() const { return triggers_; }
    /// Those whose sphere or turned box holds the position, its surface included.
    [[nodiscard]] std::vector<const Trigger*> holding(MapId map, CanonicalPosition position) const;

    /// Null if there is none.
    [[nodiscard]] const Trigger* find(std::uint32_t id) const;

private:
    std::vector<Trigger> triggers_;
};

}  // namespace plumb
