#pragma once

/// A target defines `parse`. Refusing its input with `Error` is right; anything else that stops it is a
/// fault.

#include <cstddef>
#include <cstdint>

#include "plumb/base/bytes.h"
#include "plumb/base/error.h"

namespace plumb::fuzz {

void parse(ByteSpan input);

/// False if `step` refused the input. Several parsers can so be tried on one file.
template <class Step>
bool accepts(const Step& step) {
    try {
        static_cast<void>(step());
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace plumb::fuzz
