#include "plumb/demo/demo.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <system_error>
#include <vector>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/file.h"
#include "plumb/demo/internal/atlas.h"
#include "plumb/demo/internal/client_files.h"
#include "plumb/demo/internal/mpq_writer.h"
#include "plumb/demo/internal/server_tables.h"

namespace plumb::demo {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view readme_name = "README.txt";

/// How an earlier demo is known. It must never change.
constexpr std::string_view readme_title = "Plumbline demo world";

constexpr std::string_view readme_body = R"(
Format 1, version )" PLUMB_DEMO_HASH R"(

This world is synthetic. It has the file formats of a 3.3.5a client and some of the game's names, ids and
positions, but its land is generated: no height here tells you anything about the real world.

    plumb spawn orc warrior --client THIS_FOLDER --db THIS_FOLDER/sql
)";

struct DemoArchive {
    std::string_view path;
    std::vector<ArchivedFile> (*files)(const Atlas&);
};

constexpr std::array<DemoArchive, 3> demo_archives{{
    {"Data/common.MPQ", common_files},
    {"Data/enUS/locale-enUS.MPQ", locale_files},
    {"Data/patch.MPQ", patch_files},
}};

struct DemoScript {
    std::string_view path;
    std::string (*text)(const Atlas&);
};

constexpr std::array<DemoScript, 3> demo_scripts{{
    {"sql/1_world.sql", world_sql},
    {"sql/2_update.sql", update_sql},
    {"faults.sql", faults_sql},
}};

bool is_demo(const fs::path& folder) {
    std::error_code error;
    const fs::path readme = folder / readme_name;
    return fs::is_regular_file(readme, error) && read_text_file(readme).starts_with(readme_title);
}

/// Any `Data` folder that holds something counts: our patch would override a client that it did not replace.
void refuse_foreign_files(const fs::path& folder) {
    for (const std::string_view name :
         {std::string_view("Data"), std::string_view("sql"), std::string_view("faults.sql"), readme_name}) {
        const auto entry = find_entry(folder, name);
        std::error_code error;
        if (!entry || (fs::is_directory(*entry, error) && fs::is_empty(*entry, error))) continue;
        if (is_demo(folder)) return;
        throw Error(fmt::format("{}: already exists, and is not part of a demo world", entry->string()),
                    "Nothing was changed. Choose a new or empty folder.");
    }
}

bool is_complete(const fs::path& folder) {
    const auto is_there = [&](std::string_view name) {
        std::error_code error;
        return fs::file_size(folder / name, error) > 0 && !error;
    };
    return is_there(readme_name) && std::ranges::all_of(demo_archives, is_there, &DemoArchive::path) &&
           std::ranges::all_of(demo_scripts, is_there, &DemoScript::path);
}

/// Each file appears whole or not at all, and two writers write the same bytes, so they need no lock.
/// The README goes first, so that an interrupted run is still known as a demo.
void write_demo_files(const fs::path& folder) {
    write_file(folder / readme_name, fmt::format("{}{}", readme_title, readme_body));
    const Atlas atlas = make_atlas();
    for (const DemoArchive& archive : demo_archives) write_mpq(folder / archive.path, archive.files(atlas));
    for (const DemoScript& script : demo_scripts) write_file(folder / script.path, script.text(atlas));
}

}  // namespace

void write_world(const fs::path& folder) {
    refuse_foreign_files(folder);
    write_demo_files(folder);
}

fs::path cached_world(const fs::path& cache_root) {
    fs::path folder = cache_root / "demo-" PLUMB_DEMO_HASH;
    if (!is_complete(folder)) write_demo_files(folder);
    return folder;
}

}  // namespace plumb::demo
