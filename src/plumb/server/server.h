#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "plumb/console/console.h"
#include "plumb/net/transport.h"
#include "plumb/world/world.h"
#include "plumb/worlddb/world_db.h"

namespace plumb {

struct ServerOptions {
    /// Where a player goes on joining, as `map` takes it. With none it is nowhere until it asks.
    std::optional<std::string> first_map = "playercreate";

    /// Messages a second that one client may send; it may save up two seconds' worth. With none, any number.
    std::optional<double> message_rate = 200;
};

/// Owns every position. Clients ask, and it tells them where they are. For one thread.
class Server {
public:
    /// All but `log` and `options` must outlive it.
    Server(const World& world, const WorldDb& db, net::Transport& transport, Log log,
           ServerOptions options = {});
    ~Server();

    /// Takes in what clients have sent, moves the world on by `seconds`, and answers. It never waits.
    void frame(double seconds);

    /// Adds the operator's commands: `status`, `map`, `say`, `screenshot` and `as`.
    void add_commands(Console& console);

    [[nodiscard]] std::size_t player_count() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace plumb
