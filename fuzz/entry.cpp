#include "target.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    plumb::fuzz::accepts([&] { plumb::fuzz::parse(std::as_bytes(std::span(data, size))); });
    return 0;
}
