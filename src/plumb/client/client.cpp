#include "plumb/client/client.h"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/byte_reader.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/console/info_string.h"

namespace plumb {
namespace {

// A server that breaks these is at fault, and must not be able to fill the client's memory, log or time.
constexpr std::size_t most_entities = 4096;
constexpr int most_complaints = 20;
constexpr int most_events_a_poll = 1024;

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> forwarded_commands{{
    {"map MAP", "Enter a map by id, directory or WDT path, or with playercreate the character's own"},
    {"warp NAME", "Go to a named place"},
    {"respawn", "Go back to where the character starts on this map"},
    {"go POSITION", "Go to X Y Z, or to any pasted position"},
    {"gps", "Say where the player is"},
    {"walk YARDS", "Walk ahead, over floors and into triggers"},
    {"turn DEGREES", "Turn left, or if negative right"},
    {"say TEXT", "Chat to every player"},
}};

}  // namespace

Client::Client(net::Transport& transport, Console& console) : transport_(&transport), console_(&console) {
    const auto on_change = [this](const std::string& value) {
        Bytes trial;
        net::encode(net::Hello{net::protocol_version, 0, "", value}, trial);
        introduced_ = false;
    };
    console.add_variable("name", "player", "What other players call this one", on_change);
    console.add_variable("wow_playerinfo", R"(\race\Human\sex\Male\class\1\appearance\0)", "The character",
                         on_change);
    for (const auto& [usage, summary] : forwarded_commands) {
        console.add_command(usage, summary, [this](const Words& words) { forward(words); });
    }
    on_game_command("lobby_setup", [&console](ByteSpan payload) {
        const InfoString setup(as_text(payload));
        console.log(LogLevel::info,
                    printable(fmt::format("lobby: you are {}; players: {}", setup.get("you").value_or("?"),
                                          setup.get("players").value_or("?"))));
    });
    on_game_command("lobby_chat", [&console](ByteSpan payload) {
        ByteReader chat(payload, "lobby_chat");
        const std::string_view speaker = chat.c_string("the speaker");
        console.log(LogLevel::info,
                    printable(fmt::format("<{}> {}", speaker, chat.text(chat.remaining(), "the text"))));
    });
    poll();
}

void Client::on_game_command(const std::string& command, GameCommandHandler handler) {
    handlers_[command] = std::move(handler);
}

void Client::send(const net::ClientMessage& message) {
    if (!server_ || disconnected_) throw Error("there is no connection to a server", "");
    Bytes packet;
    net::encode(message, packet);
    transport_->send(*server_, packet);
    transport_->flush();
}

void Client::introduce() {
    if (introduced_ || disconnected_) return;
    send(net::Hello{net::protocol_version, asked_ + 1, *console_->variable("name"),
                    *console_->variable("wow_playerinfo")});
    introduced_ = true;
    ++asked_;
}

void Client::forward(const Words& words) {
    introduce();
    send(net::Command{asked_ + 1, words});
    ++asked_;
}

void Client::move(net::Move move) {
    if (state_.player && !disconnected_ && std::exchange(move_, move) != move) send(move);
}

void Client::poll(std::chrono::milliseconds wait) {
    for (int taken = 0; taken < most_events_a_poll; ++taken) {
        const auto event = transport_->poll(std::exchange(wait, {}));
        if (!event) return;
        if (event->kind == net::Event::Kind::connected) server_ = event->peer;
        if (event->kind == net::Event::Kind::disconnected) disconnected_ = true;
        if (event->kind == net::Event::Kind::packet) take_packet(event->packet);
    }
}

void Client::complain(const std::string& message) {
    if (++complaints_ > most_complaints) {
        complaints_ = most_complaints;
        return;
    }
    console_->log(LogLevel::warning,
                  printable(message) + (complaints_ == most_complaints ? "; no more will be logged" : ""));
}

void Client::take_packet(ByteSpan packet) {
    try {
        for (const net::ServerMessage& message : net::decode_server_packet(packet)) {
            std::visit([this](const auto& body) { take(body); }, message);
        }
    } catch (const Error& error) {
        complain(fmt::format("dropped a packet from the server: {}", error.what()));
    }
}

void Client::take(const net::GameCommand& message) {
    try {
        const auto handler = handlers_.find(message.command);
        if (handler == handlers_.end()) throw Error("there is no such handler", "");
        handler->second(message.payload);
    } catch (const Error& error) {
        complain(fmt::format("dropped the game command {}: {}", in_quotes(message.command), error.what()));
    }
}

void Client::take(const net::MapChange& message) { state_ = {.map = message}; }

void Client::take(const net::PlayerPosition& message) {
    if (state_.map) state_.player = message;
}

void Client::take(const net::EntityState& message) {
    if (state_.entities.size() < most_entities || state_.entities.contains(message.id)) {
        state_.entities.insert_or_assign(message.id, message);
    }
}

void Client::take(const net::EntityGone& message) { state_.entities.erase(message.id); }

void Client::take(const net::Print& message) {
    const std::string line = printable(message.text);
    if (message.level == net::Print::Level::error) {
        console_->fail(line);
    } else {
        console_->log(message.level == net::Print::Level::warning ? LogLevel::warning : LogLevel::info, line);
    }
}

void Client::take(const net::CommandDone& message) { answered_ = message.sequence; }

}  // namespace plumb
