#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "plumb/base/bytes.h"

namespace plumb::net {

inline constexpr std::uint16_t default_port = 27910;

/// No packet is longer, either way.
inline constexpr std::size_t max_packet_bytes = 65536;

/// One connection. No id is used twice. A client's only peer is its server.
enum class PeerId : std::uint32_t {};

struct Event {
    enum class Kind { connected, packet, disconnected };
    Kind kind;
    PeerId peer;
    Bytes packet;
};

/// Carries whole packets, reliably and in order. Each end sees `connected` first. For one thread.
/// Over ENet, a peer that leaves too much unacknowledged is cut off, and reported as `disconnected`.
class Transport {
public:
    virtual ~Transport() = default;

    /// The next event, waiting up to `wait` for one.
    [[nodiscard]] virtual std::optional<Event> poll(std::chrono::milliseconds wait) = 0;

    /// Does nothing if the peer has gone. Throws `Error` for a packet that is too long.
    virtual void send(PeerId peer, ByteSpan packet) = 0;

    /// Puts what was sent on the wire now, and not at the next `poll`.
    virtual void flush() = 0;

    /// After what was sent has gone. This end gets no more events from the peer.
    virtual void disconnect(PeerId peer) = 0;
};

struct Address {
    std::string host = "127.0.0.1";
    std::uint16_t port = default_port;
};

/// "host", "host:port" or ":port". Anything else is an `Error`.
[[nodiscard]] Address parse_address(std::string_view text);

/// A server's end and a client's end in one process.
[[nodiscard]] std::pair<std::unique_ptr<Transport>, std::unique_ptr<Transport>> make_local_pair();

struct Listener {
    std::unique_ptr<Transport> transport;
    std::uint16_t port;  ///< The one that the system chose, if 0 was asked for.
};

/// Over ENet, as is `connect`. Throws `Error` if the address cannot be had.
[[nodiscard]] Listener listen(const Address& address, std::size_t max_clients);

/// Throws `Error` if the server does not answer within `timeout`. One that later falls silent for as long
/// is reported as `disconnected`.
[[nodiscard]] std::unique_ptr<Transport> connect(const Address& address, std::chrono::milliseconds timeout);

}  // namespace plumb::net
