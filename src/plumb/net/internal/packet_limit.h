#pragma once

#include <string>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/net/transport.h"

namespace plumb::net {

inline void check_packet_size(ByteSpan packet) {
    if (packet.size() <= max_packet_bytes) return;
    throw Error("a packet of " + with_commas(packet.size()) + " bytes is past the limit of " +
                    with_commas(max_packet_bytes),
                "Send it in parts.");
}

}  // namespace plumb::net
