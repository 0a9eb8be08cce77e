#include "plumb/formats/m2.h"

#include "target.h"

void plumb::fuzz::parse(ByteSpan input) {
    accepts([&] { return parse_m2(input, "input"); });
}
