/// First answers on cold tiles, beside reading and parsing the files that those answers need.

#include <algorithm>
#include <chrono>
#include <limits>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "plumb/world/internal/segment.h"
#include "world/parts.h"
#include "world/spawns.h"

namespace plumb::bench {
namespace {

constexpr double cold_target = 2;

/// The files of one map that some questions need, by the bounds that the files themselves store.
class NeededFiles {
public:
    NeededFiles(const GameData& data, MapId map, const std::vector<SightLine>& lines) : map_{map, ""} {
        std::map<std::pair<int, int>, std::vector<PlacedModel>> placed;
        const std::vector<PlacedModel> own = data.map_models(map_);
        for (const SightLine& line : lines) {
            add_models(own, line);
            for (const Tile tile : {to_tile(line.from), to_tile(line.to)}) {
                const auto [known, is_new] = placed.try_emplace({tile.x(), tile.y()});
                if (is_new) known->second = data.tile(map_, tile).models.value_or(std::vector<PlacedModel>{});
                if (is_new) tiles_.push_back(tile);
                add_models(known->second, line);
            }
        }
    }

    /// The caller frees the result after it stops the clock, as it does a `World`.
    [[nodiscard]] auto read(const GameData& data) const {
        std::vector<TileContents> tiles;
        tiles.reserve(tiles_.size());
        for (const Tile tile : tiles_) tiles.push_back(data.tile(map_, tile));
        std::vector<std::optional<Model>> models;
        models.reserve(models_.size());
        for (const std::string& name : models_) models.push_back(data.model(name));
        return std::tuple(data.map_models(map_), std::move(tiles), std::move(models));
    }

    [[nodiscard]] std::string text() const {
        return fmt::format("{} tiles and {} models", tiles_.size(), models_.size());
    }

private:
    /// Adds the models whose bounds the line enters.
    void add_models(const std::vector<PlacedModel>& placed, const SightLine& line) {
        const world_detail::Segment segment(line.from, line.to);
        for (const PlacedModel& one : placed) {
            if (!segment.inside(one.bounds.value(), {0, 1}).empty()) models_.insert(one.model);
        }
    }

    MapKey map_;
    std::vector<Tile> tiles_;
    std::set<std::string> models_;
};

/// `ask` is given each of `lines` in a new `World`, whose DBC tables are read and whose tiles are not.
void time_cold(std::string_view what, const std::filesystem::path& folder, MapId id,
               const std::vector<SightLine>& lines, void (*ask)(const WorldMap&, const SightLine&)) {
    constexpr int rounds = 15;
    const NeededFiles needed(*open_server_data(folder), id, lines);
    const auto in_a_new_world = [&](const auto& work) {
        const World world(open_server_data(folder));
        const WorldMap& map = world.map(id);
        const auto start = std::chrono::steady_clock::now();
        [[maybe_unused]] const auto kept = work(map);
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    double ours = std::numeric_limits<double>::infinity();
    double reading = ours;
    for (int round = 0; round < rounds; ++round) {
        reading =
            std::min(reading, in_a_new_world([&](const WorldMap& map) { return needed.read(*map.data()); }));
        ours = std::min(ours, in_a_new_world([&](const WorldMap& map) {
                            for (const SightLine& line : lines) ask(map, line);
                            return lines.size();
                        }));
    }
    fmt::print("  {} ({}): ours {}, reading and parsing {} {}, {:.2f}x (target {}x) {}\n", what, lines.size(),
               duration_text(ours), needed.text(), duration_text(reading), ours / reading, cold_target,
               verdict(ours / reading, cold_target));
}

std::vector<SightLine> first_on_each_tile(std::vector<SightLine> lines) {
    std::set<std::pair<int, int>> seen;
    std::erase_if(lines, [&](const SightLine& line) {
        return !seen.emplace(to_tile(line.from).x(), to_tile(line.from).y()).second;
    });
    return lines;
}

void ask_floor(const WorldMap& map, const SightLine& line) {
    benchmark::DoNotOptimize(map.floor_under(line.from.with_z(line.from.z() - floor_reach)));
}

void ask_sight(const WorldMap& map, const SightLine& line) {
    benchmark::DoNotOptimize(map.line_of_sight(line.from, line.to));
}

}  // namespace

void time_cold_tiles(const std::filesystem::path& real) {
    const std::filesystem::path folder = real / "server-1.12";
    for (const auto& [id, spawns] : real_spawns(real, World(open_server_data(folder)))) {
        // A floor is sought from just over a spawn down to the terrain, or else without end.
        const World world(open_server_data(folder));
        std::vector<SightLine> drops;
        for (const CanonicalPosition spawn : spawns) {
            const auto terrain = world.map(id).terrain_height(to_point(spawn)).z();
            const double top = spawn.z() + floor_reach;
            drops.push_back({spawn.with_z(top), spawn.with_z(terrain && *terrain < top ? *terrain : -1e6)});
        }
        fmt::print("map {}, cold:\n", number(id));
        time_cold("a first floor on each tile", folder, id, first_on_each_tile(drops), ask_floor);
        time_cold("a first line of sight on each tile", folder, id, first_on_each_tile(lines_between(spawns)),
                  ask_sight);
        time_cold("the floor of every spawn", folder, id, drops, ask_floor);
    }
}

}  // namespace plumb::bench
