#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "plumb/base/bytes.h"
#include "plumb/base/limits.h"

namespace plumb {

/// A whole file or pipe. Throws `Error` if it cannot be read or is longer than `limit`.
[[nodiscard]] Bytes read_file(const std::filesystem::path& path, std::size_t limit = limits::game_file_bytes);

/// A whole text file, through `decode_text`.
[[nodiscard]] std::string read_text_file(const std::filesystem::path& path,
                                         std::size_t limit = limits::text_file_bytes);

/// Writes beside `path` and then renames, so that a failure leaves the old file whole. Makes missing folders.
void write_file(const std::filesystem::path& path, ByteSpan bytes);
void write_file(const std::filesystem::path& path, std::string_view text);

/// The entry of `folder` that has this name in any letter case.
[[nodiscard]] std::optional<std::filesystem::path> find_entry(const std::filesystem::path& folder,
                                                              std::string_view name);

}  // namespace plumb
