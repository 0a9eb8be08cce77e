#include "plumb/formats/adt.h"

#include "target.h"

void plumb::fuzz::parse(ByteSpan input) {
    // The seed is this tile, and any other is refused at its first corner.
    accepts([&] { return parse_adt_terrain(input, "input", Tile(32, 48)); });
    accepts([&] { return parse_adt_liquid(input, "input", {}); });
    accepts([&] { return parse_adt_placements(input, "input"); });
}
