#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "plumb/atlas/map_area.h"
#include "plumb/audit/finding.h"
#include "plumb/base/grown_struct.h"
#include "plumb/world/world.h"

namespace plumb {

struct PageOptions {
    struct View {
        const WorldMap* map;
        MapArea area;
    };

    /// The part of a map that the page shows first, even if it has no findings. Every other map is cropped to
    /// its findings.
    std::optional<View> view = {};

    bool audited = true;       ///< False if there were no tables: the page then claims no clean result.
    bool synthetic = false;    ///< Makes the page say that it shows the synthetic demo world.
    std::size_t accepted = 0;  ///< How many findings a baseline and comments took out.

    /// The most bytes for all the pictures together. The maps come first, then the side views and close-ups
    /// of errors, then those of notes. The page says which pictures did not fit. Pictures also give way to
    /// keep a page of very many findings under 25 MB.
    std::size_t picture_bytes = std::size_t{16} << 20;

    /// Told how many tiles of the current map, or how many close-ups, are drawn. Calls come from any thread,
    /// one call at a time.
    std::function<void(std::size_t done, std::size_t total)> progress = {};

    /// Told of each tile that is damaged. The page hatches such a tile, and names it.
    std::function<void(const DamagedTile&)> damaged = {};

    std::vector<std::string> tables_not_read = {};  ///< As in `AuditReport`.

    /// As in `AuditReport`. The baseline that the page downloads keeps the entries of this one.
    std::string baseline = {};

    std::size_t outside_view = 0;  ///< How many findings `keep_findings_in` took out.

    static constexpr std::tuple bound_members{&PageOptions::view,          &PageOptions::audited,
                                              &PageOptions::synthetic,     &PageOptions::accepted,
                                              &PageOptions::picture_bytes, &PageOptions::progress};
};

/// One web page that needs no other file and no network: the findings in a list and on their maps, each
/// with a close-up and a side view.
/// A map that cannot be drawn keeps its markers, and the page says why. docs/audit-page.md shows it.
[[nodiscard]] std::string to_html(const World& world, const AuditResult& result,
                                  const PageOptions& options = {});

}  // namespace plumb
