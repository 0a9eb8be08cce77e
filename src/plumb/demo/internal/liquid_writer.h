#pragma once

#include "plumb/base/bytes.h"
#include "plumb/formats/liquid.h"

namespace plumb::demo {

/// The body of an ADT's MH2O. Cells of one kind that meet in a chunk must agree on the corners they share.
[[nodiscard]] Bytes write_mh2o(const TileLiquid& liquid);

}  // namespace plumb::demo
