/// Finds the zones that have terrain and no graveyard. AreaTable.dbc lists many zones that the game never
/// used.

#include <atomic>
#include <map>
#include <ranges>
#include <set>

#include <tbb/parallel_for.h>

#include "plumb/audit/internal/subject.h"
#include "plumb/base/error.h"

namespace plumb::audit_detail {
namespace {

/// The zone of each area whose dead no link serves.
using UnlinkedAreas = std::map<AreaId, const AreaRow*>;

std::map<MapId, UnlinkedAreas> unlinked_areas(const Sources& sources) {
    std::set<AreaId> linked_areas;
    std::set<MapId> linked_maps;
    for (const GraveyardLinkRow& link : sources.db.graveyard_links) {
        if (link.area) linked_areas.insert(*link.area);
        if (link.map) linked_maps.insert(*link.map);
    }
    std::map<AreaId, const AreaRow*> rows;
    for (const AreaRow& row : sources.world.tables().areas) rows[row.id] = &row;
    const std::vector<MapId>& wanted = sources.options.maps;
    std::map<MapId, UnlinkedAreas> by_map;
    for (const auto& [id, row] : rows) {
        const auto zone = rows.find(row->parent.value_or(id));
        if (zone == rows.end() || linked_areas.contains(id) || linked_areas.contains(zone->first)) continue;
        const MapId map = zone->second->map;
        if (!linked_maps.contains(map) && (wanted.empty() || std::ranges::count(wanted, map) > 0))
            by_map[map][id] = zone->second;
    }
    return by_map;
}

/// What one map's tiles show of the zones that are sought.
class MapSearch {
public:
    MapSearch(const WorldMap& map, const UnlinkedAreas& areas) : map_(map), areas_(areas) {}

    /// Adds the first spot of each zone. If a tile is damaged, the zones that were not found may be on that
    /// tile, and are added with no position.
    void add_spots(std::map<AreaId, ZoneSpot>& spots) {
        std::vector<Tile> tiles;
        guard([&] { tiles = map_.tiles(); });
        std::vector<std::vector<Sighting>> by_tile(tiles.size());
        tbb::parallel_for(std::size_t{0}, tiles.size(),
                          [&](std::size_t i) { guard([&] { by_tile[i] = sightings_on(tiles[i]); }); });
        for (const Sighting& sighting : by_tile | std::views::join) {
            if (spots.contains(sighting.zone->id)) continue;
            guard([&] { spots[sighting.zone->id] = {sighting.zone, spot_on(sighting.chunk)}; });
        }
        if (!met_damage_) return;
        for (const auto& [area, zone] : areas_) spots.try_emplace(zone->id, zone, std::nullopt);
    }

private:
    struct Sighting {
        const AreaRow* zone;
        Chunk chunk;
    };

    template <class Read>
    void guard(const Read& read) try {
        read();
    } catch (const Error&) {
        met_damage_ = true;
    }

    /// The first chunk of each zone.
    [[nodiscard]] std::vector<Sighting> sightings_on(Tile tile) const {
        std::vector<Sighting> found;
        int index = 0;
        for (const AreaId id : map_.data()->chunk_areas({map_.id(), map_.directory()}, tile)) {
            const auto area = areas_.find(id);
            if (area != areas_.end() && std::ranges::count(found, area->second, &Sighting::zone) == 0)
                found.push_back(
                    {area->second, Chunk(tile, index % chunks_per_tile, index / chunks_per_tile)});
            ++index;
        }
        return found;
    }

    [[nodiscard]] CanonicalPosition spot_on(Chunk chunk) const {
        const Cell first(chunk.tile(), chunk.x() * cells_per_chunk, chunk.y() * cells_per_chunk);
        const auto contents = map_.contents(chunk.tile());
        if (!contents->terrain) throw Error("a tile was removed while in use", "Try again.");
        const float z =
            contents->terrain->chunk(chunk.x(), chunk.y()).heights[TerrainChunk::centre_index(0, 0)];
        return to_point(CellPoint{first, 0.5, 0.5}).at_height(z);
    }

    const WorldMap& map_;
    const UnlinkedAreas& areas_;
    std::atomic<bool> met_damage_ = false;
};

}  // namespace

std::vector<ZoneSpot> spots_of_unlinked_zones(const Sources& sources) {
    std::map<AreaId, ZoneSpot> by_zone;
    for (const auto& [id, areas] : unlinked_areas(sources)) {
        if (const WorldMap* map = sources.world.find_map(id)) MapSearch(*map, areas).add_spots(by_zone);
    }
    const auto spots = by_zone | std::views::values;
    return {spots.begin(), spots.end()};
}

}  // namespace plumb::audit_detail
