#pragma once

#include <nlohmann/json.hpp>

#include "plumb/report/internal/page_album.h"

namespace plumb::report_detail {

/// Adds a close-up and side views to each finding of `data` that has a marker, errors first, until the album
/// is full. `data` comes from `page_data`. Neighbours on one storey share a close-up.
void add_close_ups(nlohmann::json& data, const World& world, const AuditResult& result,
                   const PageOptions& options, PageAlbum& album);

}  // namespace plumb::report_detail
