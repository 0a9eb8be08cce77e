#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace plumb::sql {

/// Gives the next piece of a text, or nothing at its end.
using TextSource = std::function<std::string()>;

/// A file, plain or gzip, in pieces. UTF-16 becomes UTF-8, and every line ends in `\n`.
/// It and its source throw `Error`, without the file's name.
[[nodiscard]] TextSource open_text_source(const std::filesystem::path& path);

}  // namespace plumb::sql
