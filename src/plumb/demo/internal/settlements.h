#pragma once

/// What is built and what grows on the demo's lands.

#include "plumb/demo/internal/atlas.h"

namespace plumb::demo {

/// Levels the building sites of Elwynn, and digs its lake.
void prepare_elwynn(Land& land);

/// Adds every building, tree and rock. The lands and the safe locations must be final.
void settle(Atlas& atlas);

}  // namespace plumb::demo
