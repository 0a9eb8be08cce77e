#include <deque>
#include <utility>

#include "plumb/net/internal/packet_limit.h"
#include "plumb/net/transport.h"

namespace plumb::net {
namespace {

constexpr PeerId other_end{1};

struct Mailbox {
    std::deque<Event> events{{Event::Kind::connected, other_end}};
    bool open = true;
};

class LocalTransport final : public Transport {
public:
    LocalTransport(std::shared_ptr<Mailbox> own, std::shared_ptr<Mailbox> other)
        : own_(std::move(own)), other_(std::move(other)) {}
    ~LocalTransport() override { close(); }

    /// Both ends are on one thread, so nothing could come while it waited.
    std::optional<Event> poll(std::chrono::milliseconds /*wait*/) override {
        if (own_->events.empty()) return std::nullopt;
        Event event = std::move(own_->events.front());
        own_->events.pop_front();
        return event;
    }

    void send(PeerId /*peer*/, ByteSpan packet) override {
        check_packet_size(packet);
        if (own_->open && other_->open)
            other_->events.push_back({Event::Kind::packet, other_end, Bytes(packet.begin(), packet.end())});
    }

    void flush() override {}
    void disconnect(PeerId /*peer*/) override { close(); }

private:
    void close() {
        own_->events.clear();
        if (std::exchange(own_->open, false) && other_->open)
            other_->events.push_back({Event::Kind::disconnected, other_end});
    }

    std::shared_ptr<Mailbox> own_;
    std::shared_ptr<Mailbox> other_;
};

}  // namespace

std::pair<std::unique_ptr<Transport>, std::unique_ptr<Transport>> make_local_pair() {
    const auto one = std::make_shared<Mailbox>();
    const auto other = std::make_shared<Mailbox>();
    return {std::make_unique<LocalTransport>(one, other), std::make_unique<LocalTransport>(other, one)};
}

}  // namespace plumb::net
