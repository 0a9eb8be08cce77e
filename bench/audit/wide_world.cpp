#include "audit/wide_world.h"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "plumb/coords/measure.h"
#include "plumb/demo/internal/dbc_writer.h"
#include "plumb/demo/internal/scenery.h"
#include "plumb/demo/internal/wdt_writer.h"
#include "plumb/gamedata/file_names.h"

namespace plumb::bench {
namespace {

constexpr int tiles_an_archive = 125;
constexpr int inns_a_tile = 10;

/// In yards, with room to spare. A creature that is nearer could be inside a wall or a roof, which is a
/// finding.
constexpr double inn_radius = 16;

}  // namespace

WideWorld::WideWorld(const std::filesystem::path& folder) {
    std::vector<demo::ArchivedFile> common = demo::write_wmo(inn_);
    std::ranges::move(demo::doodad_files(), std::back_inserter(common));
    common.push_back({wdt_name(directory), demo::write_wdt(land_.tiles)});
    common.push_back({R"(DBFilesClient\Map.dbc)",
                      demo::write_dbc(std::vector<MapRow>{{MapId{0}, std::string(directory), "Wide", 0}})});
    demo::write_mpq(folder / "Data/common.MPQ", common);

    std::vector<demo::ArchivedFile> adts;
    int archive = 2;
    for (const Tile tile : land_.tiles) {
        adts.push_back({adt_name(directory, tile), make_tile(tile)});
        if (adts.size() < tiles_an_archive) continue;
        demo::write_mpq(folder / fmt::format("Data/patch-{}.MPQ", archive++), adts);
        adts.clear();
    }
}

std::vector<CanonicalPosition> WideWorld::scatter(int each_tile) {
    std::vector<CanonicalPosition> places;
    for (std::size_t tile = 0; tile < land_.tiles.size(); ++tile) {
        const std::vector<CanonicalPosition>& inns = inns_[tile];
        for (int i = 0; i < each_tile; ++i) {
            const CanonicalPosition inn = inns[i / 10 % inns_a_tile];
            const CanonicalPosition outside = in_the_open(land_.tiles[tile], inns);
            places.push_back(i % 10 == 0 ? CanonicalPosition(inn.x() + 0.6 * i / each_tile, inn.y(),
                                                             inn.z() + demo::inn_upper_floor)
                                         : outside.with_z(outside.z() - (i % 100 == 1 ? 10 : 0)));
        }
    }
    std::ranges::shuffle(places, random_);
    return places;
}

CanonicalPosition WideWorld::in_the_open(Tile tile, const std::vector<CanonicalPosition>& inns) {
    std::uniform_real_distribution<double> cells(6, cells_per_tile - 6);
    while (true) {
        const CanonicalPoint point = to_point(CellPoint{Cell(tile, 0, 0), cells(random_), cells(random_)});
        const auto is_near = [&](CanonicalPosition inn) {
            return distance(to_point(inn), point) < inn_radius;
        };
        if (std::ranges::none_of(inns, is_near)) return point.at_height(demo::height_at(land_, point));
    }
}

Bytes WideWorld::make_tile(Tile tile) {
    TilePlacements placed;
    std::vector<CanonicalPosition>& inns = inns_.emplace_back();
    for (int i = 0; i < inns_a_tile; ++i) {
        placed.buildings.push_back(
            demo::place(inn_, ++inn_count_, in_the_open(tile, inns), static_cast<double>(random_() % 360)));
        inns.push_back(to_canonical(placed.buildings.back().position));
    }
    return demo::write_adt(tile, *demo::make_terrain(land_, tile), placed);
}

}  // namespace plumb::bench
