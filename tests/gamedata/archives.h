#pragma once

/// Archives written by `smpq`, so that no writer of ours is involved.

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "plumb/gamedata/game_data.h"
#include "support/files.h"
#include "support/process.h"

namespace plumb::test {

/// Packs everything under `folder` in version 2 of the format, unless `options` say otherwise.
inline void pack_folder(const std::filesystem::path& archive, const std::filesystem::path& folder,
                        const std::vector<std::string>& options = {}) {
    std::filesystem::create_directories(archive.parent_path());
    std::vector<std::string> command{"smpq", "--create", "--mpq-version", "2"};
    command.insert(command.end(), options.begin(), options.end());
    command.push_back(archive);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) command.push_back(entry.path().lexically_relative(folder));
    }
    const Finished packed = run(command, {.folder = folder});
    ASSERT_EQ(packed.status, 0) << packed.err;
}

inline void pack(const std::filesystem::path& archive, const std::map<std::string, std::string>& files,
                 const std::vector<std::string>& options = {}) {
    const TempFolder staging;
    for (const auto& [name, content] : files) staging.write(name, content);
    pack_folder(archive, staging.path(), options);
}

inline std::string content_of(const GameData& data, std::string_view name) {
    const auto file = data.read(name);
    return file ? std::string(as_text(file->bytes)) : "no file";
}

}  // namespace plumb::test
