#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "plumb/hex/convention.h"
#include "plumb/hextools/neighbor_table.h"

namespace plumb::hex {

/// An entry of a table that is not what a convention says.
struct TableFault {
    std::size_t line;
    std::optional<Parity> parity;  ///< None in a table of six.
    std::string problem;           ///< "1 SE, odd columns: is (1, 0), should be (1, 1)"
};

/// In the order of their lines; empty if the table is the convention's. One six is held against the axial
/// steps, or against the doubled ones if the convention has those and they fit better.
[[nodiscard]] std::vector<TableFault> find_faults(const NeighborTable& table, const Convention& convention);

/// Whether the table is wrong as it stands, and right with its even and odd sixes exchanged.
[[nodiscard]] bool has_parities_swapped(const NeighborTable& table, const Convention& convention);

/// The tables whose titles name the convention, as those that `emit` writes do; all of them if none does.
[[nodiscard]] std::vector<NeighborTable> tables_for(std::vector<NeighborTable> tables,
                                                    const Convention& convention);

}  // namespace plumb::hex
