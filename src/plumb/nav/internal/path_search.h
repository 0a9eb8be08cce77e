#pragma once

#include "plumb/nav/internal/layer.h"

namespace plumb::nav_detail {

enum class Wanted { outcome, points };

/// Answers `NavMesh::path` and `NavMesh::reach`.
[[nodiscard]] Path search_path(const Layer& layer, CanonicalPosition from, CanonicalPosition to,
                               const SearchOptions& options, Wanted wanted);

/// Throws `Error` if an option is out of range.
void check_options(const SearchOptions& options);

/// Throws an `Error` that names `what` if the position is not finite.
[[nodiscard]] Spot checked_spot(std::string_view what, CanonicalPosition position);

/// `options.max_tiles`, or its default.
[[nodiscard]] double tile_limit(const Layer& layer, const SearchOptions& options);

/// The `reason` of a search that met that limit.
[[nodiscard]] std::string past_tile_limit(double limit);

}  // namespace plumb::nav_detail
