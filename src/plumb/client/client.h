#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "plumb/client/client_state.h"
#include "plumb/console/console.h"
#include "plumb/net/transport.h"

namespace plumb {

/// The other end of a server, with no picture. It gives its console the variables `name` and
/// `wow_playerinfo`, and the commands that the server carries out. For one thread.
class Client {
public:
    /// May throw `Error`, which is logged.
    using GameCommandHandler = std::function<void(ByteSpan payload)>;

    /// Both must outlive it.
    Client(net::Transport& transport, Console& console);
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    /// For `svc_gamecmd`. `lobby_setup` and `lobby_chat` have handlers from the start, which log.
    void on_game_command(const std::string& command, GameCommandHandler handler);

    /// Says hello, if it has not yet or its variables have changed since, and waits for an answer as a
    /// command does. Each command does this first, so variables set before the first are what the player
    /// joins with.
    void introduce();

    /// Takes in all that has come, waiting up to `wait` for the first of it.
    void poll(std::chrono::milliseconds wait = {});

    void move(net::Move move);

    /// The server has yet to answer a command. The console's queue should hold until it has.
    [[nodiscard]] bool waiting() const { return answered_ != asked_; }

    [[nodiscard]] bool disconnected() const { return disconnected_; }

    [[nodiscard]] const ClientState& state() const { return state_; }

private:
    void forward(const Words& words);
    void send(const net::ClientMessage& message);
    void take_packet(ByteSpan packet);
    void complain(const std::string& message);

    void take(const net::GameCommand& message);
    void take(const net::MapChange& message);
    void take(const net::PlayerPosition& message);
    void take(const net::EntityState& message);
    void take(const net::EntityGone& message);
    void take(const net::Print& message);
    void take(const net::CommandDone& message);

    net::Transport* transport_;
    Console* console_;
    std::map<std::string, GameCommandHandler> handlers_;
    std::optional<net::PeerId> server_;
    bool disconnected_ = false;
    bool introduced_ = false;
    std::uint32_t asked_ = 0;
    std::uint32_t answered_ = 0;
    int complaints_ = 0;
    net::Move move_{};
    ClientState state_;
};

}  // namespace plumb
