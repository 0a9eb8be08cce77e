#pragma once

/// A server on the demo world with any number of clients, all on one thread and with no clock.

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "log_lines.h"
#include "plumb/client/client.h"
#include "plumb/demo/demo.h"
#include "plumb/server/server.h"
#include "plumb/worlddb/database.h"

namespace plumb::test {

/// The server's ends of several local pairs, as one.
class Switchboard final : public net::Transport {
public:
    [[nodiscard]] std::unique_ptr<net::Transport> plug_in() {
        auto [own, other] = net::make_local_pair();
        ends_.push_back(std::move(own));
        return std::move(other);
    }

    std::optional<net::Event> poll(std::chrono::milliseconds /*wait*/) override {
        for (std::size_t i = 0; i < ends_.size(); ++i) {
            if (auto event = ends_[i]->poll({}))
                return net::Event{event->kind, static_cast<net::PeerId>(i), event->packet};
        }
        return std::nullopt;
    }

    void send(net::PeerId peer, ByteSpan packet) override { end(peer).send(peer, packet); }
    void flush() override {}
    void disconnect(net::PeerId peer) override { end(peer).disconnect(peer); }

private:
    net::Transport& end(net::PeerId peer) { return *ends_.at(static_cast<std::size_t>(peer)); }

    std::vector<std::unique_ptr<net::Transport>> ends_;
};

struct Guest {
    explicit Guest(Switchboard& board) : end(board.plug_in()) {}

    /// Past its client, which sends only what is well formed.
    void send_raw(ByteSpan packet) const { end->send(net::PeerId{1}, packet); }

    void send_raw(const net::ClientMessage& message) const {
        Bytes packet;
        net::encode(message, packet);
        send_raw(packet);
    }

    /// Its map, X, Y and Z; empty if it is nowhere.
    [[nodiscard]] std::vector<double> place() const {
        if (!client.state().player) return {};
        const ServerPosition at = client.state().player->position;
        return {static_cast<double>(number(client.state().map->map)), at.x(), at.y(), at.z()};
    }

    [[nodiscard]] std::vector<net::EntityState> sees(net::EntityKind kind) const {
        std::vector<net::EntityState> seen;
        for (const auto& [id, entity] : client.state().entities) {
            if (entity.kind == kind) seen.push_back(entity);
        }
        return seen;
    }

    std::unique_ptr<net::Transport> end;
    LogLines lines;
    Console console{lines.log()};
    Client client{*end, console};
};

inline auto is_at(double map, double x, double y, double z, double tolerance = 0.005) {
    return ::testing::Pointwise(::testing::DoubleNear(tolerance), std::vector{map, x, y, z});
}

/// The figures in its tests are those of docs/demo.md. `db` may be changed until the first guest comes.
class Realm : public ::testing::Test {
protected:
    Guest& connect() {
        if (!server) {
            server = std::make_unique<Server>(world, db, board, server_lines.log());
            server->add_commands(operator_console);
        }
        return guests.emplace_back(board);
    }

    Guest& join(const std::string& name, const std::string& info = R"(\race\Human\class\1)") {
        Guest& guest = connect();
        guest.console.queue({{"name", name}, {"wow_playerinfo", info}});
        while (guest.console.run_next()) continue;
        guest.client.introduce();
        frame(0);
        return guest;
    }

    void type(Console& console, const std::string& text) {
        console.queue(parse_commands(text));
        while (console.run_next()) frame(0);
    }

    void type(Guest& guest, const std::string& text) { type(guest.console, text); }

    void frame(double seconds) {
        server->frame(seconds);
        for (Guest& guest : guests) guest.client.poll();
    }

    void pass_seconds(int seconds) {
        for (int i = 0; i < 50 * seconds; ++i) frame(0.02);
    }

    [[nodiscard]] WorldDb read_sql() const {
        Database database;
        database.apply(folder / "sql");
        return database.read_rows();
    }

    const std::filesystem::path folder = demo::cached_world(PLUMB_DEMO_CACHE);
    const World world{open_client({folder})};
    WorldDb db = read_sql();
    Switchboard board;
    LogLines server_lines;
    std::unique_ptr<Server> server;
    Console operator_console{server_lines.log()};
    std::deque<Guest> guests;
};

}  // namespace plumb::test
