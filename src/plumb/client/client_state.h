#pragma once

#include <map>
#include <optional>

#include "plumb/net/messages.h"

namespace plumb {

/// What a client knows of the world: only what its server has told it.
struct ClientState {
    std::optional<net::MapChange> map;
    std::optional<net::PlayerPosition> player;

    /// Other players, creatures and objects stand at their position; a trigger is centred on it.
    std::map<net::EntityId, net::EntityState> entities;
};

}  // namespace plumb
