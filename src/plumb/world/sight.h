#pragma once

#include <optional>

#include "plumb/coords/position.h"

namespace plumb {

/// One question for `WorldMap::lines_of_sight`.
struct SightLine {
    CanonicalPosition from;
    CanonicalPosition to;
};

/// What a straight line between two positions meets.
struct Sight {
    /// Where it first meets terrain or a model, from either side. None if it is clear.
    std::optional<CanonicalPosition> hit;

    /// Before any hit, it passes a model or a tile that is missing or cannot be known. Also set for a line
    /// with a NaN, or of over a billion yards.
    bool incomplete = false;
};

}  // namespace plumb
