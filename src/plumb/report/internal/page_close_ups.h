#pragma once

#include <nlohmann/json.hpp>

#include "plumb/report/internal/page_album.h"

namespace plumb::report_detail {

/// Adds pictures to the findings of `data` until the album is full: the errors' side views, their close-ups,
/// and then the same for the notes. `data` comes from `page_data`. Neighbours on one storey share a close-up.
void add_close_ups(nlohmann::json& data, const World& world, const AuditResult& result,
                   const PageOptions& options, PageAlbum& album);

}  // namespace plumb::report_detail
