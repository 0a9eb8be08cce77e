#pragma once

/// Input past one of these is refused before it is read. Each is far above anything real.
/// These are the ones that modules share; docs/limits.md lists all.

#include <cstddef>

namespace plumb::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// One game file, loose or inflated from an archive.
inline constexpr std::size_t game_file_bytes = 256 * mebibyte;

/// One text file that is read whole, such as a CSV.
inline constexpr std::size_t text_file_bytes = 256 * mebibyte;

/// The text of one position.
inline constexpr std::size_t position_text_bytes = std::size_t{64} << 10;

}  // namespace plumb::limits
