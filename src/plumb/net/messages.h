#pragma once

/// What a server and a client say to each other. docs/protocol.md has the bytes.

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "plumb/base/bytes.h"
#include "plumb/coords/ids.h"
#include "plumb/coords/position.h"
#include "plumb/coords/yaw.h"

namespace plumb::net {

inline constexpr std::uint16_t protocol_version = 1;

/// The size field of `svc_gamecmd` is a signed 16-bit number.
inline constexpr std::size_t max_payload_bytes = 32767;

/// Any other text in a message.
inline constexpr std::size_t max_text_bytes = 1024;

enum class EntityId : std::uint32_t {};
enum class EntityKind : std::uint8_t { player, creature, game_object, trigger };

/// `svc_gamecmd`. The client gives the payload to the handler that it has for the command.
struct GameCommand {
    std::string command;
    Bytes payload;
};

/// The player is now on this map, and every entity that it knew is gone.
struct MapChange {
    MapId map;
    std::string directory;  ///< Empty if the server has no Map.dbc.
};

/// Where the client's own player is.
struct PlayerPosition {
    ServerPosition position;
    ServerYaw facing;
};

/// An entity has come near, or one that was near has changed.
struct EntityState {
    EntityId id;
    EntityKind kind;
    ServerPosition position;
    ServerYaw facing;
    double length;  ///< Its size in yards: along its facing, across it, and upward.
    double width;
    double height;
    std::string name;
};

struct EntityGone {
    EntityId id;
};

/// A line for the client's log.
struct Print {
    enum class Level : std::uint8_t { info, warning, error };
    Level level;
    std::string text;
};

/// A `Command` has been carried out or refused; all that it caused was sent before this.
struct CommandDone {
    std::uint32_t sequence;
    bool ok;
};

using ServerMessage =
    std::variant<GameCommand, MapChange, PlayerPosition, EntityState, EntityGone, Print, CommandDone>;

/// A client's first message, and again whenever its name or character changes.
struct Hello {
    std::uint16_t version;
    std::uint32_t sequence;  ///< It is answered as a `Command` is.
    std::string name;
    std::string player_info;
};

/// A console command, already split so that no text in it can become another.
struct Command {
    std::uint32_t sequence;
    std::vector<std::string> words;  ///< 1 to 32.
};

/// How the sender's own player moves until further notice. Each is from -1 to 1, of full speed.
struct Move {
    double forward;
    double left;
    double turn_left;

    friend bool operator==(const Move&, const Move&) = default;
};

using ClientMessage = std::variant<Hello, Command, Move>;

/// Appends one message to a packet. Throws `Error`, with the packet unchanged, for one that its fields cannot
/// hold.
void encode(const ServerMessage& message, Bytes& packet);
void encode(const ClientMessage& message, Bytes& packet);

/// All of a packet's messages. Throws `Error` if any is cut short, unknown or out of range.
[[nodiscard]] std::vector<ServerMessage> decode_server_packet(ByteSpan packet);
[[nodiscard]] std::vector<ClientMessage> decode_client_packet(ByteSpan packet);

}  // namespace plumb::net
