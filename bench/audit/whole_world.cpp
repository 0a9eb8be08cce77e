#include "audit/whole_world.h"

#include <algorithm>

#include "plumb/base/file.h"
#include "plumb/worlddb/database.h"
#include "support/compare.h"
#include "support/files.h"
#include "support/run_plumb.h"

namespace plumb::bench {
namespace {

std::size_t read_game_files(const std::filesystem::path& folder) {
    std::size_t bytes = 0;
    for (const char* const part : {"dbc", "maps", "vmaps"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / part))
            bytes += entry.is_regular_file() ? read_file(entry.path()).size() : 0;
    }
    return bytes;
}

}  // namespace

void time_whole_world(const std::filesystem::path& folder, const std::vector<std::string>& tables) {
    constexpr double target = 1.5;
    constexpr double target_megabytes = 400;
    const test::TempFolder scratch;
    std::vector<std::string> command{"audit", "--server-data", folder, "--write-baseline",
                                     scratch / "all.json"};
    for (const std::string& source : tables) command.insert(command.end(), {"--db", source});

    // First, because a child's peak memory starts from its parent's.
    const double megabytes = run_plumb(command).megabytes;
    const auto load_tables = [&] {
        Database database;
        for (const std::string& source : tables) database.apply(source);
        return database.read_rows().game_objects.size();
    };
    const std::vector<double> seconds =
        measure({[&] { return run_plumb(command); }, load_tables, [&] { return read_game_files(folder); }},
                {.rounds = 5});
    const double ratio = seconds[0] / (seconds[1] + seconds[2]);
    fmt::print("the whole world: ours {}, loading the tables {}, reading the files {}, {:.2f}x their sum ",
               duration_text(seconds[0]), duration_text(seconds[1]), duration_text(seconds[2]), ratio);
    if (std::filesystem::exists(folder / "mmaps")) {
        fmt::print("with the rules about paths (target 30 s) {}\n", verdict(seconds[0], 30));
        fmt::print("peak memory: {:.0f} MB (target 2,000 MB) {}\n", megabytes, verdict(megabytes, 2000));
        return;
    }
    fmt::print("(target {}x) {}\n", target, verdict(ratio, target));
    fmt::print("peak memory: {:.0f} MB (target {} MB) {}\n", megabytes, target_megabytes,
               verdict(megabytes, target_megabytes));
}

}  // namespace plumb::bench
