#include "plumb/formats/wmo.h"

#include "target.h"

void plumb::fuzz::parse(ByteSpan input) {
    accepts([&] { return parse_wmo_root(input, "input"); });
    for (const bool has_liquid_ids : {false, true}) {
        accepts([&] { return parse_wmo_group(input, "input", {1, 1, has_liquid_ids}, {}); });
    }
}
