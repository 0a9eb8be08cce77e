#pragma once

#include <string>
#include <string_view>

namespace plumb {

/// `text` itself if it is UTF-8, else what it says in Windows-1252.
[[nodiscard]] std::string to_utf8(std::string_view text);

/// A text file as editors and spreadsheets save it (UTF-8 with or without a byte order mark, UTF-16,
/// Windows-1252; any line ending) as UTF-8 whose lines end in `\n`.
[[nodiscard]] std::string decode_text(std::string_view saved);

}  // namespace plumb
