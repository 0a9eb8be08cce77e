#include "plumb/formats/wdt.h"

#include "target.h"

void plumb::fuzz::parse(ByteSpan input) {
    accepts([&] { return parse_wdt(input, "input"); });
}
