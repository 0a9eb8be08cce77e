#include <sstream>

#include "plumb/notation/position_stream.h"
#include "plumb/notation/position_text.h"
#include "target.h"

void plumb::fuzz::parse(ByteSpan input) {
    accepts([&] { return parse_position(as_text(input)); });
    std::istringstream lines{std::string(as_text(input))};
    PositionStream stream(lines);
    while (const auto entry = stream.next()) accepts([&] { return parse_position(entry->text); });
}
