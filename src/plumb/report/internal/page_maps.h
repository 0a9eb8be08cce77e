#pragma once

#include <nlohmann/json.hpp>

#include "plumb/report/internal/page_album.h"

namespace plumb::report_detail {

/// The `Sheet`s of page/audit.js: the chosen view, then each map that has findings, the most first.
[[nodiscard]] nlohmann::json page_maps(const World& world, const AuditResult& result,
                                       const PageOptions& options, PageAlbum& album);

}  // namespace plumb::report_detail
