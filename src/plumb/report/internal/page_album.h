#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <tuple>

#include <nlohmann/json.hpp>

#include "plumb/atlas/backdrop.h"
#include "plumb/report/page.h"

namespace plumb::report_detail {

/// The room that a page has left for pictures, and the damage that its pictures have met.
class PageAlbum {
public:
    PageAlbum(std::size_t bytes, const PageOptions& options) : bytes_left_(bytes), options_(options) {}

    [[nodiscard]] std::size_t bytes_left() const { return bytes_left_; }

    /// Takes room for a part of the page's data, in which four characters count as three bytes of a picture.
    /// Takes nothing, and returns false, if the part does not fit.
    [[nodiscard]] bool admit(const nlohmann::json& part);

    /// Tells `PageOptions::damaged` of each tile, once for the whole page.
    void report_damage(const WorldMap& map, const std::vector<DamagedTile>& damaged);

private:
    std::size_t bytes_left_;
    const PageOptions& options_;
    std::set<std::tuple<const WorldMap*, int, int>> reported_;
};

/// The `Picture` of page/audit.js, for an area that is not drawn.
[[nodiscard]] nlohmann::json picture_json(const MapArea& area);

/// The `Picture` of page/audit.js. Its problem names the damaged tiles.
[[nodiscard]] nlohmann::json picture_json(const Backdrop& backdrop);

/// A sentence that names missing models. `names` must not be empty.
[[nodiscard]] std::string missing_models_text(const std::vector<std::string>& names);

}  // namespace plumb::report_detail
