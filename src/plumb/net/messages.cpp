#include "plumb/net/messages.h"

#include <array>
#include <cmath>
#include <limits>
#include <type_traits>

#include <fmt/format.h>

#include "plumb/base/byte_reader.h"
#include "plumb/base/byte_writer.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"

namespace plumb::net {
namespace {

// A message's opcode is its place in its variant, counted from one of these. New ones go at the end.
constexpr std::uint8_t first_server_opcode = 0x01;
constexpr std::uint8_t first_client_opcode = 0x81;

constexpr std::size_t most_words = 32;

[[noreturn]] void refuse_field(std::string_view what, std::string_view cause) {
    throw Error(fmt::format("{} {}", what, cause), "");
}

/// `Out` and `In` have the same calls, so that one list of a message's fields serves both ways.
class Out {
public:
    template <class Integer>
    void integer(const Integer& value, std::string_view /*what*/) {
        writer_.write(value);
    }

    template <class Small>
    void choice(const Small& value, Small /*last*/, std::string_view /*what*/) {
        writer_.u8(static_cast<std::uint8_t>(value));
    }

    void real(double value, std::string_view what, double limit = std::numeric_limits<float>::max()) {
        if (!(std::abs(value) <= limit)) refuse_field(what, "is out of range");
        writer_.f32(value);
    }

    void pose(ServerPosition position, ServerYaw facing) {
        for (const double value : {position.x(), position.y(), position.z()}) real(value, "a position");
        real(facing.radians(), "a facing");
    }

    void text(const std::string& value, std::string_view what) {
        if (value.size() > max_text_bytes)
            refuse_field(what, fmt::format("is longer than {} bytes", with_commas(max_text_bytes)));
        if (value.find('\0') != std::string::npos) refuse_field(what, "holds a NUL");
        writer_.c_string(value);
    }

    void payload(const Bytes& value) {
        if (value.size() > max_payload_bytes) {
            refuse_field("the payload",
                         fmt::format("is {} bytes, and its size field holds at most {}",
                                     with_commas(value.size()), with_commas(max_payload_bytes)));
        }
        writer_.u16(static_cast<std::uint16_t>(value.size())).append(value);
    }

    void words(const std::vector<std::string>& value) {
        if (value.empty() || value.size() > most_words)
            throw Error("a command must have 1 to 32 words", "Put its text in quotes.");
        writer_.u8(static_cast<std::uint8_t>(value.size()));
        for (const std::string& word : value) text(word, "a command's word");
    }

    [[nodiscard]] const Bytes& bytes() const { return writer_.bytes(); }

private:
    ByteWriter writer_;
};

class In {
public:
    explicit In(ByteSpan packet) : reader_(packet, "packet") {}

    [[nodiscard]] bool at_end() const { return reader_.remaining() == 0; }

    template <class Integer>
    void integer(Integer& value, std::string_view what) {
        need(sizeof value, what);
        value = reader_.read<Integer>(what);
    }

    template <class Small>
    void choice(Small& value, Small last, std::string_view what) {
        std::uint8_t number = 0;
        integer(number, what);
        if (number > static_cast<std::uint8_t>(last)) refuse_field(what, "is out of range");
        value = static_cast<Small>(number);
    }

    void real(double& value, std::string_view what, double limit = std::numeric_limits<float>::max()) {
        need(sizeof(float), what);
        value = reader_.f32(what);
        if (std::abs(value) > limit) refuse_field(what, "is out of range");
    }

    void pose(ServerPosition& position, ServerYaw& facing) {
        std::array<double, 4> values{};
        for (double& value : values) real(value, &value == &values.back() ? "a facing" : "a position");
        position = ServerPosition(values[0], values[1], values[2]);
        facing = ServerYaw::from_radians(values[3]);
    }

    void text(std::string& value, std::string_view what) {
        value.clear();
        for (char c = 0; integer(c, what), c != '\0'; value += c) {
            if (value.size() == max_text_bytes) refuse_field(what, "is too long");
        }
    }

    void payload(Bytes& value) {
        std::int16_t size = 0;
        integer(size, "the payload's size");
        if (size < 0) refuse_field("the payload's size", "is negative");
        need(size, "the payload");
        value = reader_.array<std::byte>(size, "the payload");
    }

    void words(std::vector<std::string>& value) {
        std::uint8_t count = 0;
        integer(count, "a command's word count");
        if (count == 0 || count > most_words) refuse_field("a command", "must have 1 to 32 words");
        value.resize(count);
        for (std::string& word : value) text(word, "a command's word");
    }

private:
    void need(std::size_t bytes, std::string_view what) const {
        if (bytes > reader_.remaining())
            refuse_field(what, fmt::format("runs past the end of the packet ({} bytes)", reader_.size()));
    }

    ByteReader reader_;
};

template <class Message, class Wanted>
constexpr bool is = std::is_same_v<std::remove_const_t<Message>, Wanted>;

/// Each message's fields, in the order in which they travel.
template <class Wire, class Message>
void fields(Wire& wire, Message& m) {
    if constexpr (is<Message, GameCommand>) {
        wire.text(m.command, "the game command");
        wire.payload(m.payload);
    } else if constexpr (is<Message, MapChange>) {
        wire.integer(m.map, "the map");
        wire.text(m.directory, "the directory");
    } else if constexpr (is<Message, PlayerPosition>) {
        wire.pose(m.position, m.facing);
    } else if constexpr (is<Message, EntityState>) {
        wire.integer(m.id, "the entity");
        wire.choice(m.kind, EntityKind::trigger, "the entity's kind");
        wire.pose(m.position, m.facing);
        for (auto* side : {&m.length, &m.width, &m.height}) wire.real(*side, "the entity's size");
        wire.text(m.name, "the entity's name");
    } else if constexpr (is<Message, EntityGone>) {
        wire.integer(m.id, "the entity");
    } else if constexpr (is<Message, Print>) {
        wire.choice(m.level, Print::Level::error, "the level");
        wire.text(m.text, "the text");
    } else if constexpr (is<Message, CommandDone>) {
        wire.integer(m.sequence, "the sequence");
        wire.choice(m.ok, true, "the outcome");
    } else if constexpr (is<Message, Hello>) {
        wire.integer(m.version, "the version");
        wire.integer(m.sequence, "the sequence");
        wire.text(m.name, "the name");
        wire.text(m.player_info, "the player's info");
    } else if constexpr (is<Message, Command>) {
        wire.integer(m.sequence, "the sequence");
        wire.words(m.words);
    } else {
        static_assert(is<Message, Move>);
        for (auto* part : {&m.forward, &m.left, &m.turn_left}) wire.real(*part, "a move", 1);
    }
}

/// A message to read into. Positions have no default.
template <class Message>
Message blank() {
    constexpr ServerPosition nowhere(0, 0, 0);
    if constexpr (is<Message, PlayerPosition>) {
        return {nowhere, ServerYaw::from_radians(0)};
    } else if constexpr (is<Message, EntityState>) {
        return {{}, {}, nowhere, ServerYaw::from_radians(0)};
    } else {
        return {};
    }
}

template <class Variant>
void encode_any(const Variant& message, std::uint8_t first_opcode, Bytes& packet) {
    Out out;
    out.integer(static_cast<std::uint8_t>(first_opcode + message.index()), "the opcode");
    std::visit([&](const auto& body) { fields(out, body); }, message);
    packet.insert(packet.end(), out.bytes().begin(), out.bytes().end());
}

template <class... Messages>
void decode_all(ByteSpan packet, std::uint8_t first_opcode,
                std::vector<std::variant<Messages...>>& messages) {
    using Variant = std::variant<Messages...>;
    constexpr std::array<Variant (*)(), sizeof...(Messages)> blanks{
        [] { return Variant(blank<Messages>()); }...};
    for (In in(packet); !in.at_end();) {
        std::uint8_t opcode = 0;
        in.integer(opcode, "the opcode");
        const auto index = static_cast<std::uint8_t>(opcode - first_opcode);
        if (index >= blanks.size()) refuse_field(fmt::format("the opcode {:#04x}", opcode), "is unknown");
        std::visit([&](auto& body) { fields(in, body); }, messages.emplace_back(blanks[index]()));
    }
}

}  // namespace

void encode(const ServerMessage& message, Bytes& packet) { encode_any(message, first_server_opcode, packet); }
void encode(const ClientMessage& message, Bytes& packet) { encode_any(message, first_client_opcode, packet); }

std::vector<ServerMessage> decode_server_packet(ByteSpan packet) {
    std::vector<ServerMessage> messages;
    decode_all(packet, first_server_opcode, messages);
    return messages;
}

std::vector<ClientMessage> decode_client_packet(ByteSpan packet) {
    std::vector<ClientMessage> messages;
    decode_all(packet, first_client_opcode, messages);
    return messages;
}

}  // namespace plumb::net
