#include "plumb/net/messages.h"

#include <limits>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "support/errors.h"

namespace plumb::net {
namespace {

using namespace std::string_literals;
using test::error_of;
using ::testing::HasSubstr;

template <class Message>
std::string wire(const Message& message) {
    Bytes packet;
    encode(message, packet);
    return std::string(as_text(packet));
}

std::string refusal_from_server(const std::string& packet) {
    return error_of([&] { return decode_server_packet(as_bytes(packet)); });
}

std::string refusal_from_client(const std::string& packet) {
    return error_of([&] { return decode_client_packet(as_bytes(packet)); });
}

/// The message is these bytes, they are read back as it, and no shorter run of them is a message.
template <class Message, class Decode>
void expect_layout(const Message& message, const std::string& bytes, Decode decode) {
    EXPECT_EQ(wire(message), bytes);
    const auto twice = decode(as_bytes(bytes + bytes));
    ASSERT_EQ(twice.size(), 2U);
    EXPECT_EQ(wire(twice[1]), bytes);
    for (std::size_t size = 1; size < bytes.size(); ++size) {
        EXPECT_THAT(error_of([&] { return decode(as_bytes(bytes).first(size)); }),
                    HasSubstr("runs past the end"));
    }
}

// IEEE 754 singles, low byte first.
const std::string f32_half = "\0\0\0\x3F"s;
const std::string f32_one = "\0\0\x80\x3F"s;
const std::string f32_minus_one = "\0\0\x80\xBF"s;
const std::string f32_two = "\0\0\0\x40"s;
const std::string f32_nan = "\0\0\xC0\x7F"s;

TEST(Messages, FromTheServerHaveTheDocumentedBytes) {
    const auto expect = [](const ServerMessage& message, const std::string& bytes) {
        expect_layout(message, bytes, decode_server_packet);
    };
    const ServerPosition at(1, -1, 2);
    const ServerYaw facing = ServerYaw::from_radians(0.5);
    const std::string pose = f32_one + f32_minus_one + f32_two + f32_half;
    expect(GameCommand{"screenshot", Bytes(3, std::byte{'x'})}, "\x01screenshot\0\x03\0xxx"s);
    expect(GameCommand{"lobby_setup", {}}, "\x01lobby_setup\0\0\0"s);
    expect(MapChange{MapId{530}, "Out"}, "\x02\x12\x02\0\0Out\0"s);
    expect(PlayerPosition{at, facing}, "\x03" + pose);
    expect(EntityState{EntityId{7}, EntityKind::game_object, at, facing, 2, 1, 0.5, "Ore"},
           "\x04\x07\0\0\0\x02"s + pose + f32_two + f32_one + f32_half + "Ore\0"s);
    expect(EntityGone{EntityId{258}}, "\x05\x02\x01\0\0"s);
    expect(Print{Print::Level::warning, "hi"}, "\x06\x01hi\0"s);
    expect(CommandDone{9, true}, "\x07\x09\0\0\0\x01"s);
}

TEST(Messages, FromAClientHaveTheDocumentedBytes) {
    const auto expect = [](const ClientMessage& message, const std::string& bytes) {
        expect_layout(message, bytes, decode_client_packet);
    };
    expect(Hello{1, 2, "Jo", "\\k\\v"}, "\x81\x01\0\x02\0\0\0Jo\0\\k\\v\0"s);
    expect(Command{3, {"warp", "x y"}}, "\x82\x03\0\0\0\x02warp\0x y\0"s);
    expect(Move{1, -1, 0.5}, "\x83" + f32_one + f32_minus_one + f32_half);
}

TEST(GameCommands, CarryAsManyBytesAsASignedSixteenBitSizeCounts) {
    const std::string bytes = "\x01x\0\xFF\x7F"s + std::string(32767, 'p');
    EXPECT_EQ(wire(GameCommand{"x", Bytes(32767, std::byte{'p'})}), bytes);
    EXPECT_EQ(std::get<GameCommand>(decode_server_packet(as_bytes(bytes)).at(0)).payload.size(), 32767U);
}

TEST(GameCommands, OfOneByteMoreAreRefusedAtBothEnds) {
    Bytes packet(1);
    EXPECT_THAT(error_of([&] { encode(GameCommand{"x", Bytes(32768)}, packet); }),
                HasSubstr("is 32,768 bytes, and its size field holds at most 32,767"));
    EXPECT_EQ(packet.size(), 1U);
    EXPECT_THAT(refusal_from_server("\x01x\0\0\x80"s + std::string(32768, 'p')),
                HasSubstr("size is negative"));
}

TEST(Messages, WithAFieldOutOfRangeAreNotRead) {
    EXPECT_THAT(refusal_from_server("\x08"), HasSubstr("opcode 0x08 is unknown"));
    EXPECT_THAT(refusal_from_server("\x06\x03hi\0"s), HasSubstr("the level is out of range"));
    EXPECT_THAT(refusal_from_server("\x06\0"s + std::string(1025, 'x') + '\0'), HasSubstr("too long"));
    EXPECT_THAT(refusal_from_server("\x03" + f32_nan + f32_one + f32_one + f32_one), HasSubstr("a position"));
    EXPECT_THAT(refusal_from_client("\x83" + f32_two + f32_one + f32_one),
                HasSubstr("a move is out of range"));
    EXPECT_THAT(refusal_from_client("\x82\0\0\0\0\0"s), HasSubstr("1 to 32 words"));
}

TEST(Messages, WithAFieldOutOfRangeAreNotWritten) {
    EXPECT_THAT(error_of([] { return wire(GameCommand{"a\0b"s, {}}); }), HasSubstr("holds a NUL"));
    EXPECT_THAT(error_of([] { return wire(Command{1, {std::string(1025, 'x')}}); }),
                HasSubstr("longer than 1,024"));
    EXPECT_THAT(error_of([] { return wire(Move{std::numeric_limits<double>::quiet_NaN(), 0, 0}); }),
                HasSubstr("out of range"));
}

TEST(Messages, ThatAreAnyBytesAreRefusedOrWrittenBackTheSame) {
    EXPECT_TRUE(rc::check([](const std::string& body) {
        for (char opcode = 1; opcode <= 7; ++opcode) {
            const std::string packet = opcode + body;
            for (std::size_t size = 1; size <= packet.size(); ++size) {
                if (refusal_from_server(packet.substr(0, size)) != "no error") continue;
                std::string again;
                for (const auto& message : decode_server_packet(as_bytes(packet).first(size)))
                    again += wire(message);
                RC_ASSERT(again == packet.substr(0, size));
            }
        }
    }));
}

}  // namespace
}  // namespace plumb::net
