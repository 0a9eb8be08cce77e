#include "realm.h"

namespace plumb::test {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class TwoPlayers : public Realm {
protected:
    void expect_bob_carries_on() {
        type(bob, "warp stormwind");
        EXPECT_THAT(bob.place(), is_at(0, -8833.38, 628.628, 94.007));
    }

    Guest& ann = join("Ann");
    Guest& bob = join("Bob");
};

TEST_F(TwoPlayers, AreToldWhoIsThereAndNoNameIsGivenTwice) {
    EXPECT_THAT(bob.lines.all, HasSubstr("you are Bob; players: Ann,Bob\n"));
    EXPECT_THAT(join("ann").lines.all, HasSubstr("you are ann.3;"));
    EXPECT_THAT(join("Server").lines.all, HasSubstr("you are Server.4;"));
    EXPECT_THAT(join("\x1B[a\\b,c").lines.all, HasSubstr("you are abc;"));
}

TEST_F(TwoPlayers, GetTheDocumentedLobbyPayloads) {
    std::vector<std::string> payloads;
    for (const char* command : {"lobby_setup", "lobby_chat", "screenshot"})
        bob.client.on_game_command(command,
                                   [&](ByteSpan payload) { payloads.emplace_back(as_text(payload)); });
    type(bob, "name Rob; say hi");
    type(operator_console, "screenshot rob gate");
    EXPECT_THAT(payloads, ElementsAre(R"(\you\Rob\count\2\players\Ann,Rob)", "Rob\0hi"s, "gate"));
    EXPECT_THAT(ann.lines.problems, IsEmpty());
}

TEST_F(TwoPlayers, ChatInTextThatNeitherRunsNorReachesTheTerminal) {
    ann.send_raw(net::Command{9, {"say", "\x1B[2J; quit\nmap 1"}});
    frame(0);
    for (const LogLines* lines : {&bob.lines, &server_lines})
        EXPECT_THAT(lines->all, HasSubstr("<Ann> \\x1B[2J; quit\\x0Amap 1\n"));
    EXPECT_TRUE(bob.console.idle());
    EXPECT_EQ(ann.place().at(0), 0);
}

TEST_F(TwoPlayers, SeeEachOtherMoveAndLeave) {
    type(ann, "go -8940 -130");
    pass_seconds(1);
    EXPECT_EQ(bob.sees(net::EntityKind::player).at(0).position.x(), -8940);
    ann.end->disconnect(net::PeerId{1});
    pass_seconds(1);
    EXPECT_THAT(bob.sees(net::EntityKind::player), IsEmpty());
    EXPECT_EQ(server->player_count(), 1U);
}

TEST_F(TwoPlayers, CanMoveOnlyThemselvesThoughTheOperatorCanMoveEither) {
    ann.send_raw(net::Command{9, {"as", "Bob", "warp", "stormwind"}});
    type(ann, "map 1");
    ann.client.move({1, 0, 0});
    pass_seconds(1);
    EXPECT_THAT(bob.place(), is_at(0, -8949.95, -132.493, 83.531));
    EXPECT_THAT(server_lines.problems, ElementsAre("Ann: dropped the unknown command 'as'"));
    type(operator_console, "as bob warp stormwind");
    EXPECT_THAT(bob.place(), is_at(0, -8833.38, 628.628, 94.007));
}

TEST_F(TwoPlayers, CarryOnAfterABadPacketWhichIsOneLineAndHasNoEffect) {
    ann.send_raw(as_bytes("\x82\x09\0\0\0\x02map\0"s + "1\0\x82\x0A\0"s));
    ann.send_raw(as_bytes("\x03"));
    expect_bob_carries_on();
    EXPECT_THAT(server_lines.problems,
                ElementsAre(HasSubstr("runs past the end"), HasSubstr("0x03 is unknown")));
    EXPECT_EQ(ann.place().at(0), 0);
}

TEST_F(TwoPlayers, CarryOnThroughAFloodWhichIsOneLine) {
    for (int second = 0; second < 3; ++second) {
        for (std::uint32_t i = 0; i < 1000; ++i) ann.send_raw(net::Command{i, {"turn", "1"}});
        expect_bob_carries_on();
        frame(1);
    }
    EXPECT_THAT(server_lines.problems, ElementsAre("Ann: dropping a flood of messages"));
}

TEST_F(TwoPlayers, CannotFillTheLogWithBadPackets) {
    for (int i = 0; i < 1000; ++i) ann.send_raw(as_bytes("\x7F"));
    expect_bob_carries_on();
    EXPECT_LT(server_lines.problems.size(), 12U);
}

TEST_F(TwoPlayers, AreToldOfACommandThatCameTooFastAndStillStop) {
    for (int i = 0; i < 500; ++i) ann.send_raw(net::Move{1, 0, 0});
    ann.send_raw(net::Move{});
    type(ann, "map 1");
    EXPECT_FALSE(ann.client.waiting());
    EXPECT_THAT(ann.lines.problems, ElementsAre(HasSubstr("came too fast")));
    pass_seconds(1);
    EXPECT_THAT(ann.place(), is_at(0, -8949.95, -132.493, 83.531));
    type(ann, "map 1");
    EXPECT_EQ(ann.place().at(0), 1);
}

TEST_F(TwoPlayers, AreNotJoinedByAnotherProtocolOrOneThatNeverSaysHello) {
    const Guest& newer = connect();
    const Guest& mute = connect();
    newer.send_raw(net::Hello{2, 1, "New", ""});
    mute.send_raw(net::Move{1, 0, 0});
    pass_seconds(9);
    EXPECT_THAT(newer.lines.problems, ElementsAre("the client speaks protocol 2, and the server 1"));
    EXPECT_TRUE(newer.client.disconnected());
    EXPECT_FALSE(mute.client.disconnected());
    pass_seconds(2);
    EXPECT_TRUE(mute.client.disconnected());
    EXPECT_EQ(server->player_count(), 2U);
}

}  // namespace
}  // namespace plumb::test
