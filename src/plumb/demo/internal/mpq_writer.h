#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "plumb/base/bytes.h"

namespace plumb::demo {

enum class Packing { deflated, stored };

struct ArchivedFile {
    std::string name;  ///< With backslashes.
    Bytes bytes;
    Packing packing = Packing::deflated;
};

/// Writes an archive with a listfile beside `path`, and then renames it. Makes missing folders.
/// No time is recorded: the same files give the same bytes.
void write_mpq(const std::filesystem::path& path, std::span<const ArchivedFile> files);

}  // namespace plumb::demo
