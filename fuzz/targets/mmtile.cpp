#include "plumb/nav/internal/mmtile.h"

#include <stdexcept>

#include "nav/mmaps_folder.h"
#include "target.h"

void plumb::fuzz::parse(ByteSpan input) {
    (void)nav_detail::parse_mmtile(input, "input", test::sample_mmtile().tile);
    if (!accepts([&] { return test::query_mmtile(Bytes(input.begin(), input.end())); }))
        throw std::logic_error("a query refused a tile that the reader accepts");
}
