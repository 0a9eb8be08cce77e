#include <future>

#include "capped.h"
#include "play/realm.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using namespace std::chrono_literals;

class AFloodingClient : public Realm {
protected:
    /// Sends a thousand chat lines in one frame, and says how many the server passed on.
    std::size_t lines_taken(double seconds_before) {
        server_lines.all.clear();
        for (std::uint32_t i = 0; i < 1000; ++i) guest.send_raw(net::Command{i, {"say", "~"}});
        frame(seconds_before);
        return std::ranges::count(server_lines.all, '~');
    }

    Guest& guest = join("Ann");
};

TEST_F(AFloodingClient, GetsTwoHundredMessagesASecondAndSavesUpFourHundred) {
    EXPECT_EQ(lines_taken(9), 400U);
    EXPECT_EQ(lines_taken(1), 200U);
    EXPECT_EQ(lines_taken(0.25), 50U);
    EXPECT_EQ(lines_taken(0), 0U);
}

TEST_F(AFloodingClient, PaysFiftyMessagesForABadPacket) {
    guest.send_raw(as_bytes("\x7F"));
    EXPECT_EQ(lines_taken(9), 350U);
}

/// A server's end on loopback with room for one client, who has joined.
class AFullServer : public ::testing::Test {
protected:
    void SetUp() override {
        auto joining = std::async(std::launch::async, [&] {
            auto made = net::connect(address, patience);
            made->flush();
            return made;
        });
        client_peer = server.transport->poll(patience).value().peer;
        client = joining.get();
        ASSERT_EQ(client->poll({}).value().kind, net::Event::Kind::connected);
    }

    /// Far longer than anything here takes: it only keeps a failure from hanging.
    static constexpr std::chrono::milliseconds patience = 30s;

    net::Listener server = net::listen({"127.0.0.1", 0}, 1);
    net::Address address{"127.0.0.1", server.port};
    std::unique_ptr<net::Transport> client;
    net::PeerId client_peer{};
};

TEST_F(AFullServer, LetsNobodyElseIn) {
    auto second = std::async(std::launch::async,
                             [&] { return error_of([&] { return net::connect(address, 200ms); }); });
    while (second.wait_for(0s) != std::future_status::ready) {
        EXPECT_FALSE(server.transport->poll(5ms));
        EXPECT_FALSE(client->poll({}));
    }
    EXPECT_THAT(second.get(), HasSubstr("no answer"));
}

TEST_F(AFullServer, SendsNoPacketPastTheLimit) {
    EXPECT_THAT(error_of([&] { server.transport->send(client_peer, Bytes(65'537)); }),
                HasSubstr("a packet of 65,537 bytes is past the limit of 65,536"));
}

using Serving = Capped;

TEST_F(Serving, IsForLimitedClients) {
    EXPECT_TRUE(
        refused(capped({"serve", "--demo", "--port", "0", "--max-clients", "4001", "+quit"}), "4000"));
}

}  // namespace
}  // namespace plumb::test
