#include "plumb/formats/server_map.h"

#include "target.h"

void plumb::fuzz::parse(ByteSpan input) {
    accepts([&] { return parse_server_map(input, "input"); });
}
