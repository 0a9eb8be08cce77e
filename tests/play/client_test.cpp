#include "plumb/client/client.h"

#include <filesystem>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "log_lines.h"
#include "plumb/client/screenshots.h"
#include "support/files.h"

namespace plumb {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

/// The test plays the server.
class AClient : public ::testing::Test {
protected:
    AClient() {
        add_screenshots(client, console, folder / "game/screenshots", [] { return Bytes(1); });
    }

    void receive(ByteSpan packet) {
        ends.first->send(net::PeerId{1}, packet);
        client.poll();
    }

    void game_command(const std::string& command, const std::string& payload) {
        const ByteSpan bytes = as_bytes(payload);
        Bytes packet;
        net::encode(net::GameCommand{command, {bytes.begin(), bytes.end()}}, packet);
        receive(packet);
    }

    [[nodiscard]] std::vector<std::string> files() const {
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
            if (entry.is_regular_file()) names.push_back(entry.path().lexically_relative(folder.path()));
        }
        return names;
    }

    test::TempFolder folder;
    test::LogLines lines;
    decltype(net::make_local_pair()) ends = net::make_local_pair();
    Console console{lines.log()};
    Client client{*ends.second, console};
};

TEST_F(AClient, GivesAGameCommandToItsHandler) {
    std::string seen;
    client.on_game_command("weather", [&](ByteSpan payload) { seen = as_text(payload); });
    receive(as_bytes("\x01weather\0\x04\0rain"s));
    EXPECT_EQ(seen, "rain");
}

TEST_F(AClient, NeverRunsAGameCommandAtItsConsole) {
    game_command("quit", "");
    EXPECT_FALSE(console.run_next());
    EXPECT_FALSE(console.finished());
    EXPECT_THAT(lines.problems, ElementsAre(HasSubstr("dropped the game command 'quit'")));
}

TEST_F(AClient, DropsASizePastTheEndWithOneLineAndCarriesOn) {
    receive(as_bytes("\x01lobby_chat\0\x09\0Jo\0hi"s));
    receive(as_bytes("\x01lobby_chat\0\x05\0Jo\0hi"s));
    EXPECT_THAT(lines.problems, ElementsAre(HasSubstr("the payload runs past the end")));
    EXPECT_THAT(lines.all, HasSubstr("<Jo> hi\n"));
}

TEST_F(AClient, StopsLoggingAServerThatSendsOnlyRubbish) {
    for (int i = 0; i < 100; ++i) receive(as_bytes("\x7F"));
    EXPECT_EQ(lines.problems.size(), 20U);
}

TEST_F(AClient, ShowsAServersEscapesAsText) {
    game_command("lobby_chat", "Jo\x1B\0\x1B[2J\nquit\xC2\x9B"s);
    EXPECT_EQ(lines.all, "<Jo\\x1B> \\x1B[2J\\x0Aquit\\xC2\\x9B\n");
}

TEST_F(AClient, NamesOrNumbersItsScreenshots) {
    for (const std::string& name : {"gate-1.a\0"s, ""s, ""s}) game_command("screenshot", name);
    EXPECT_THAT(files(),
                UnorderedElementsAre("game/screenshots/wowee_gate-1.a.png", "game/screenshots/wowee_0001.png",
                                     "game/screenshots/wowee_0002.png"));
}

TEST_F(AClient, WritesNoScreenshotWhoseNameCouldBeAPath) {
    const std::vector<std::string> names{"/../../up",         "a/b", "..", "a\\b", "c:d", "a\0b"s,
                                         std::string(65, 'a')};
    for (const std::string& name : names) game_command("screenshot", name);
    EXPECT_THAT(files(), ElementsAre());
    EXPECT_EQ(lines.problems.size(), names.size());
}

}  // namespace
}  // namespace plumb
