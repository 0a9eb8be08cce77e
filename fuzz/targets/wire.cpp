#include <algorithm>
#include <cstdlib>

#include "plumb/net/messages.h"
#include "target.h"

void plumb::fuzz::parse(ByteSpan input) {
    // Whatever is accepted encodes to the same bytes.
    const auto check = [&](const auto& messages) {
        Bytes again;
        const bool encodes = accepts([&] {
            for (const auto& message : messages) net::encode(message, again);
        });
        if (!encodes || !std::ranges::equal(again, input)) std::abort();
    };
    accepts([&] { check(net::decode_server_packet(input)); });
    accepts([&] { check(net::decode_client_packet(input)); });
}
