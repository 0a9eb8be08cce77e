#include "plumb/gamedata/internal/server_layout.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <vector>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"
#include "plumb/formats/server_file_version.h"
#include "plumb/formats/supported_versions.h"
#include "plumb/gamedata/internal/folders.h"

namespace plumb::gamedata_detail {
namespace {

namespace fs = std::filesystem;

/// The kind of file that shows a sub-folder's layout. Its name is a map's id, then more digits.
struct TellingFile {
    std::string_view folder;
    std::string_view extension;
    std::size_t digits_after_id;
    std::string_view example;
    bool beside_models = false;
};

constexpr TellingFile terrain_file{"maps", ".map", 4, "0004832.map"};
constexpr TellingFile tree_file{"vmaps", ".vmtree", 0, "000.vmtree", true};

/// The digits of the map's id in a file's name. None if the name is not of this kind.
std::optional<std::string> id_in_name(const fs::path& file, const TellingFile& kind) {
    const std::string stem = file.stem().native();
    const bool fits = equal_ignoring_case(file.extension().native(), kind.extension) &&
                      stem.size() >= kind.digits_after_id + 3 && std::ranges::all_of(stem, is_digit);
    return fits ? std::optional(stem.substr(0, stem.size() - kind.digits_after_id)) : std::nullopt;
}

/// The version of the first file that has a known one, so that one damaged file costs only itself. Empty if
/// there are no files. If none of the first few has a known version, that is an `Error`.
std::string version_of(const std::vector<fs::path>& files) {
    constexpr std::size_t most_tried = 8;
    std::optional<Error> first_refusal;
    for (const fs::path& file : files | std::views::take(most_tried)) {
        try {
            return server_file_version(read_file(file), file.string());
        } catch (const Error& refusal) {
            if (!first_refusal) first_refusal = refusal;
        }
    }
    if (first_refusal) throw first_refusal->with(Remedy::open_client);
    return {};
}

/// The files of this kind. A folder that has none of them, and yet holds something that is not a note, has an
/// unknown layout, which is an `Error`.
std::vector<fs::path> telling_files(const fs::path& root, const TellingFile& kind) {
    const auto folder = find_folder(root, kind.folder);
    if (!folder) return {};
    std::vector<fs::path> files;
    std::optional<fs::path> stranger;
    for (const fs::path& entry : folder_entries(*folder)) {
        const std::string extension = to_lower(entry.extension().native());
        const bool is_note =
            entry.filename().native().starts_with('.') || extension == ".txt" || extension == ".md";
        // Models have any name, and may be copied without the trees.
        const bool may_be_model = kind.beside_models && extension != kind.extension && !is_folder(entry);
        if (id_in_name(entry, kind)) {
            files.push_back(entry);
        } else if (!stranger && !is_note && !may_be_model) {
            stranger = entry;
        }
    }
    if (files.empty() && stranger) {
        throw Error(fmt::format("unknown layout: it holds {}, and no file named like {}",
                                in_quotes(stranger->filename().native()), kind.example),
                    supported_servers)
            .at(folder->string())
            .with(Remedy::open_client);
    }
    return files;
}

/// The digits of the ids in these files' names. An id of 1000 or more has four digits in every layout, so
/// only a leading zero tells. Names of both widths are an `Error`: one set is stale, and nothing says which.
int id_digits(const std::vector<fs::path>& files, const TellingFile& kind) {
    const auto first_with = [&](std::size_t digits) {
        return std::ranges::find_if(files, [&](const fs::path& file) {
            const std::string id = id_in_name(file, kind).value_or("");
            return id.size() == digits && (digits == 3 || id.front() == '0');
        });
    };
    const auto plain = first_with(3);
    const auto padded = first_with(4);
    if (padded == files.end()) return 3;
    if (plain == files.end()) return 4;
    throw Error(
        fmt::format(
            "it holds the files of two extractions, with map ids of three digits ({}) and of four ({})",
            plain->filename().string(), padded->filename().string()),
        "Remove the set that your server does not use.")
        .at(plain->parent_path().string());
}

}  // namespace

ServerLayout server_layout(const fs::path& folder) {
    const std::vector<fs::path> terrain = telling_files(folder, terrain_file);
    const std::vector<fs::path> trees = telling_files(folder, tree_file);
    ServerLayout layout{id_digits(terrain, terrain_file), id_digits(trees, tree_file),
                        find_folder(folder, "vmaps").has_value()};
    const std::pair versions(version_of(terrain), version_of(trees));
    if (versions.first == "v1.3" && versions.second == "VMAP_4.1") {
        layout.warnings.push_back(
            fmt::format("{}: if AzerothCore extracted this folder before November 2017, its trees and other "
                        "M2 models are "
                        "mirrored, here as on the server; nothing in the files tells",
                        folder.string()));
    }
    if (!terrain.empty()) return layout;
    if (const auto tiles = find_folder(folder, "tiles")) {
        throw Error(
            "this is the tiles/ layout that MaNGOS Zero has written since July 2026, "
            "which cannot be read",
            "Open the game client that it was made from.")
            .at(tiles->string())
            .with(Remedy::open_client);
    }
    layout.warnings.push_back(
        fmt::format("{}: maps/ is absent or empty, so no terrain is known", folder.string()));
    return layout;
}

std::unordered_set<std::string> names_in_maps(const fs::path& folder) {
    std::unordered_set<std::string> names;
    for (const fs::path& maps : folder_entries(folder)) {
        if (!equal_ignoring_case(maps.filename().native(), terrain_file.folder) || !is_folder(maps)) continue;
        for (const fs::path& file : folder_entries(maps))
            names.insert("maps/" + to_lower(file.filename().native()));
    }
    return names;
}

}  // namespace plumb::gamedata_detail
