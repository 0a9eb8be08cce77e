#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "plumb/atlas/map_area.h"
#include "plumb/audit/finding.h"
#include "plumb/base/grown_struct.h"
#include "plumb/world/world.h"

namespace plumb {

struct AuditReport;

/// Pictures give way to keep a page within this size. No finding is left out, so the text of very many
/// findings makes a larger page.
inline constexpr std::size_t most_page_bytes = 25'000'000;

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
    /// of errors, then those of notes. The page says which pictures did not fit.
    std::size_t picture_bytes = std::size_t{12} << 20;

    /// Told how many tiles of the current map, or how many close-ups, are drawn. Calls come from any thread,
    /// one call at a time.
    std::function<void(std::size_t done, std::size_t total)> progress = {};

    /// Told of each tile that is damaged. The page hatches such a tile, and names it.
    std::function<void(const DamagedTile&)> damaged = {};

    std::vector<std::string> tables_not_read = {};  ///< As in `AuditReport`.

    /// As in `AuditReport`. The baseline that the page downloads keeps the entries of this one.
    std::string baseline = {};

    std::size_t outside_view = 0;  ///< How many findings `keep_findings_in` took out.

    std::vector<std::string> scope = {};  ///< As in `AuditReport`.

    static constexpr std::tuple bound_members{&PageOptions::view,          &PageOptions::audited,
                                              &PageOptions::synthetic,     &PageOptions::accepted,
                                              &PageOptions::picture_bytes, &PageOptions::progress};
};

/// The options that the `plumb` command uses: all that the report says about its audit, and room for the
/// pictures of a whole world.
[[nodiscard]] PageOptions page_options(const AuditReport& report);

/// A warning for the user if the page is larger than `most_page_bytes`.
[[nodiscard]] std::optional<std::string> page_size_warning(const std::string& page);

/// One web page that needs no other file and no network: the findings in a list and on their maps, each
/// with a close-up and a side view.
/// A map that cannot be drawn keeps its markers, and the page says why. docs/audit-page.md shows it.
[[nodiscard]] std::string to_html(const World& world, const AuditResult& result,
                                  const PageOptions& options = {});

}  // namespace plumb
