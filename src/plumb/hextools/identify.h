#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plumb/hex/convention.h"
#include "plumb/hextools/neighbor_table.h"
#include "plumb/hextools/table_check.h"

namespace plumb::hex {

struct Identity {
    /// The presets that have this table, named as `load_convention` takes them. Those that have it in their
    /// own layout come first, then those that have it in another ("godot-flat:even-q").
    std::vector<std::string> presets;

    /// The presets that would have it, in their own layout, if its even and odd sixes were exchanged.
    std::vector<std::string> swapped;

    /// The convention that fits best, a preset if one fits as well as any. None if the table is far from all.
    /// Unless the entries are named, a table does not say how it is drawn: y is then taken to point down.
    std::optional<Convention> nearest;

    /// Against `nearest`.
    std::vector<TableFault> faults;

    [[nodiscard]] bool is_neighborhood() const { return nearest && faults.empty(); }
};

[[nodiscard]] Identity identify(const NeighborTable& table);

/// "flat-top, odd-q, y down; 0 is NE, then clockwise"
[[nodiscard]] std::string describe(const Convention& convention);

}  // namespace plumb::hex
