/// `plumb audit` as a whole process, beside reading and inflating the tiles that it needs.

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>

#include "audit/many_rows.h"
#include "audit/whole_world.h"
#include "audit/wide_world.h"
#include "plumb/demo/internal/sql_writer.h"
#include "plumb/gamedata/file_names.h"
#include "plumb/gamedata/game_data.h"
#include "support/compare.h"
#include "support/files.h"
#include "support/main.h"
#include "support/process.h"
#include "support/run_plumb.h"

namespace plumb::bench {
namespace {

void write_tables(const std::filesystem::path& path, const std::vector<CanonicalPosition>& places) {
    std::ofstream file(path);
    file << demo::write_sql(
                {"creature_template", "entry int PRIMARY KEY, name text, InhabitType int", {"1,'Wolf',1"}})
         << demo::write_sql({"creature",
                             "guid int PRIMARY KEY, id int, map int, position_x float, position_y float, "
                             "position_z float, orientation float"});
    for (std::size_t i = 0; i < places.size(); ++i) {
        file << fmt::format("{}({},1,0,{},0){}\n", i % 10'000 == 0 ? "INSERT INTO creature VALUES\n" : "",
                            i + 1, demo::sql_position(places[i]), i % 10'000 == 9'999 ? ';' : ',');
    }
}

void report() {
    const test::TempFolder folder;
    WideWorld world(folder.path());
    write_tables(folder / "world.sql", world.scatter(300));
    const std::vector<std::string> command{"audit",
                                           "--client",
                                           folder.path(),
                                           "--db",
                                           folder / "world.sql",
                                           "--write-baseline",
                                           folder / "accepted.json"};
    std::vector<std::string> shown = command;
    shown.insert(shown.begin(), PLUMB_PROGRAM);
    const std::string out = test::run(shown).out;
    if (out.find("rows checked: 300,000") == std::string::npos)
        throw std::runtime_error("not every row was audited");
    if (out.find("errors: 3,000") == std::string::npos)
        throw std::runtime_error("the errors are not those of the 3,000 buried rows");
    fmt::print("{}", out.substr(out.rfind("errors: ")));

    double megabytes = 0;
    const auto audit = [&] { megabytes = std::max(megabytes, run_plumb(command).megabytes); };
    const auto inflate = [&] {
        const auto data = open_client({folder.path()});
        std::size_t bytes = 0;
        for (const Tile tile : world.tiles())
            bytes += data->read(adt_name(WideWorld::directory, tile))->bytes.size();
        return bytes;
    };
    const std::vector<double> seconds = measure({audit, inflate}, {.rounds = 3});
    const double ratio = seconds[0] / seconds[1];
    fmt::print(
        "300,000 positions on 1,000 tiles: ours {} (target 10 s) {}, reading and inflating {}, {:.2f}x "
        "(target 2x) {}\n",
        duration_text(seconds[0]), verdict(seconds[0], 10), duration_text(seconds[1]), ratio,
        verdict(ratio, 2));
    fmt::print("peak memory: {:.0f} MB (target 1,000 MB) {}\n", megabytes, verdict(megabytes, 1000));
}

}  // namespace
}  // namespace plumb::bench

/// With no arguments, a generated world. With `rows`, the memory for millions of rows. Else a server's data
/// folder, and then the sources of its tables.
int main(int argc, char** argv) {
    using namespace plumb::bench;
    return run_reporting_failure("bench_audit", [&] {
        if (argc == 2 && std::string_view(argv[1]) == "rows") return measure_many_rows();
        if (argc == 2)
            throw std::runtime_error("give `rows`, or a server's data folder, and then its tables");
        argc > 2 ? time_whole_world(argv[1], {argv + 2, argv + argc}) : report();
    });
}
