/// `plumb audit` as a whole process, beside reading and inflating the tiles that it needs.

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <random>
#include <stdexcept>

#include <fmt/format.h>

#include "audit/whole_world.h"
#include "plumb/demo/internal/adt_writer.h"
#include "plumb/demo/internal/dbc_writer.h"
#include "plumb/demo/internal/land.h"
#include "plumb/demo/internal/models.h"
#include "plumb/demo/internal/scenery.h"
#include "plumb/demo/internal/sql_writer.h"
#include "plumb/demo/internal/wdt_writer.h"
#include "plumb/gamedata/file_names.h"
#include "plumb/gamedata/game_data.h"
#include "support/compare.h"
#include "support/files.h"
#include "support/main.h"
#include "support/process.h"
#include "support/run_plumb.h"

namespace plumb::bench {
namespace {

constexpr std::string_view directory = "Wide";
constexpr int tiles_an_archive = 125;
constexpr int buildings_a_tile = 10;
constexpr int positions_a_tile = 300;

/// Hills with inns on them, and creatures: one in ten upstairs, one in a hundred buried, the rest on the
/// terrain.
class WideWorld {
public:
    explicit WideWorld(const test::TempFolder& folder) {
        std::vector<demo::ArchivedFile> common = demo::write_wmo(inn_);
        std::ranges::move(demo::doodad_files(), std::back_inserter(common));
        common.push_back({wdt_name(directory), demo::write_wdt(land_.tiles)});
        common.push_back({R"(DBFilesClient\Map.dbc)", demo::write_dbc(std::vector<MapRow>{
                                                          {MapId{0}, std::string(directory), "Wide", 0}})});
        demo::write_mpq(folder / "Data/common.MPQ", common);

        std::vector<demo::ArchivedFile> adts;
        int archive = 2;
        for (const Tile tile : land_.tiles) {
            adts.push_back({adt_name(directory, tile), make_tile(tile)});
            if (adts.size() < tiles_an_archive) continue;
            demo::write_mpq(folder / fmt::format("Data/patch-{}.MPQ", archive++), adts);
            adts.clear();
        }
        write_tables(folder / "world.sql");
    }

    [[nodiscard]] const std::vector<Tile>& tiles() const { return land_.tiles; }

private:
    CanonicalPosition on_terrain(Tile tile) {
        std::uniform_real_distribution<double> cells(6, cells_per_tile - 6);
        const CanonicalPoint point = to_point(CellPoint{Cell(tile, 0, 0), cells(random_), cells(random_)});
        return point.at_height(demo::height_at(land_, point));
    }

    Bytes make_tile(Tile tile) {
        TilePlacements placed;
        for (int i = 0; i < buildings_a_tile; ++i) {
            const CanonicalPosition site = on_terrain(tile);
            placed.buildings.push_back(
                demo::place(inn_, ++buildings_, site, static_cast<double>(random_() % 360)));
        }
        for (int i = 0; i < positions_a_tile; ++i) {
            const CanonicalPosition site = to_canonical(placed.buildings[i / 10 % buildings_a_tile].position);
            const CanonicalPosition outside = on_terrain(tile);
            positions_.push_back(i % 10 == 0 ? CanonicalPosition(site.x() + 0.002 * i, site.y(),
                                                                 site.z() + demo::inn_upper_floor)
                                             : outside.with_z(outside.z() - (i % 100 == 1 ? 10 : 0)));
        }
        return demo::write_adt(tile, *demo::make_terrain(land_, tile), placed);
    }

    void write_tables(const std::filesystem::path& path) {
        std::ranges::shuffle(positions_, random_);
        std::ofstream file(path);
        file << demo::write_sql({"creature_template",
                                 "entry int PRIMARY KEY, name text, InhabitType int",
                                 {"1,'Wolf',1"}})
             << demo::write_sql({"creature",
                                 "guid int PRIMARY KEY, id int, map int, position_x float, position_y float, "
                                 "position_z float, orientation float"});
        for (std::size_t i = 0; i < positions_.size(); ++i) {
            file << fmt::format("{}({},1,0,{},0){}\n", i % 10'000 == 0 ? "INSERT INTO creature VALUES\n" : "",
                                i + 1, demo::sql_position(positions_[i]), i % 10'000 == 9'999 ? ';' : ',');
        }
    }

    demo::Land land_{.map = MapId{0},
                     .tiles = demo::tiles_between(Tile(10, 20), Tile(49, 44)),
                     .elevation = 100,
                     .relief = 20};
    demo::Wmo inn_ = demo::make_inn();
    std::mt19937 random_{1};
    std::uint32_t buildings_ = 0;
    std::vector<CanonicalPosition> positions_;
};

void report() {
    const test::TempFolder folder;
    const std::vector<Tile> tiles = WideWorld(folder).tiles();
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
    fmt::print("{}", out.substr(out.rfind("errors: ")));

    double megabytes = 0;
    const auto audit = [&] { megabytes = std::max(megabytes, run_plumb(command).megabytes); };
    const auto inflate = [&] {
        const auto data = open_client({folder.path()});
        std::size_t bytes = 0;
        for (const Tile tile : tiles) bytes += data->read(adt_name(directory, tile))->bytes.size();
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

/// With no arguments, a generated world. Else a server's data folder, and then the sources of its tables.
int main(int argc, char** argv) {
    using namespace plumb::bench;
    return run_reporting_failure("bench_audit", [&] {
        if (argc == 2) throw std::runtime_error("give a server's data folder, and then its tables");
        argc > 2 ? time_whole_world(argv[1], {argv + 2, argv + argc}) : report();
    });
}
