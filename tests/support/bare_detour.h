#pragma once

#include <array>
#include <optional>
#include <random>
#include <span>
#include <stdexcept>
#include <vector>

#include <DetourCommon.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include "plumb/coords/detour.h"
#include "plumb/gamedata/file_names.h"
#include "plumb/gamedata/game_data.h"
#include "plumb/nav/internal/mmtile.h"

namespace plumb::test {

/// Up to 16 of a server's tiles in one mesh, linked and searched by Detour itself.
class BareDetour {
public:
    struct Place {
        dtPolyRef polygon = 0;
        std::array<float, 3> stored{};

        [[nodiscard]] CanonicalPosition position() const {
            return to_canonical(DetourPosition(stored[0], stored[1], stored[2]));
        }
    };

    BareDetour(const GameData& data, MapId map, const std::vector<Tile>& tiles) {
        // Detour counts tiles the other way, from the south-east corner of tile (0, 0).
        const DetourPosition origin = to_detour(north_west_corner(Tile(1, 1)).at_height(0));
        const auto width =
            static_cast<float>(north_west_corner(Tile(0, 0)).x() - north_west_corner(Tile(1, 1)).x());
        const dtNavMeshParams limits{
            .orig = {static_cast<float>(origin.x()), 0, static_cast<float>(origin.z())},
            .tileWidth = width,
            .tileHeight = width,
            .maxTiles = 16,
            .maxPolys = 1 << 16};
        require(mesh_.init(&limits));
        tiles_.reserve(tiles.size());
        for (const Tile tile : tiles) {
            const GameFile file = data.read(mmtile_name(map, tile)).value();
            Bytes& bytes = tiles_.emplace_back(nav_detail::parse_mmtile(file.bytes, file.name, tile).detour);
            auto* const header = reinterpret_cast<dtMeshHeader*>(bytes.data());
            header->x = -tile.x();
            header->y = -tile.y();
            require(mesh_.addTile(reinterpret_cast<unsigned char*>(header), static_cast<int>(bytes.size()), 0,
                                  0, nullptr));
        }
        require(query_.init(&mesh_, 65535));
    }

    [[nodiscard]] Place random_place() const {
        Place place;
        query_.findRandomPoint(&filter_, draw, &place.polygon, place.stored.data());
        return place;
    }

    /// A place that can be reached from `centre`, on a polygon that is within `radius` yards of it.
    [[nodiscard]] Place random_place_near(const Place& centre, float radius) const {
        Place place;
        query_.findRandomPointAroundCircle(centre.polygon, centre.stored.data(), radius, &filter_, draw,
                                           &place.polygon, place.stored.data());
        return place;
    }

    /// Looks as far for the polygon under a position as servers do.
    [[nodiscard]] Place locate(const std::array<float, 3>& stored) const {
        constexpr std::array<float, 3> reach{3, 5, 3};
        Place place;
        query_.findNearestPoly(stored.data(), reach.data(), &filter_, &place.polygon, place.stored.data());
        return place;
    }

    /// How many polygons a path crosses, or 0 if there is no path.
    int search(const Place& from, const Place& to) {
        int count = 0;
        query_.findPath(from.polygon, to.polygon, from.stored.data(), to.stored.data(), &filter_,
                        polygons_.data(), &count, room);
        return count > 0 && polygons_.at(count - 1) == to.polygon ? count : 0;
    }

    /// The ends and the turns of a path, valid until the next call. Empty if there is no path.
    [[nodiscard]] std::span<const std::array<float, 3>> path(const Place& from, const Place& to) {
        int count = search(from, to);
        if (count == 0) return {};
        query_.findStraightPath(from.stored.data(), to.stored.data(), polygons_.data(), count,
                                turns_.front().data(), nullptr, nullptr, &count, room);
        return std::span(turns_).first(count);
    }

    /// A path that follows the mesh's surface, with a point at least every 4 yards, as a server's does.
    [[nodiscard]] std::vector<std::array<float, 3>> surface_path(Place at, const Place& to) {
        const auto turns = path(at, to);
        std::vector<std::array<float, 3>> points;
        for (std::size_t i = 1; i < turns.size(); ++i) {
            const float steps = std::ceil(dtVdist2D(turns[i - 1].data(), turns[i].data()) / 4);
            for (int step = 1; step <= static_cast<int>(steps); ++step) {
                std::array<float, 3> next{};
                dtVlerp(next.data(), turns[i - 1].data(), turns[i].data(), static_cast<float>(step) / steps);
                at = moved(at, next);
                points.push_back(at.stored);
            }
        }
        return points;
    }

private:
    static constexpr int room = 4096;

    static void require(dtStatus status) {
        if (dtStatusFailed(status)) throw std::runtime_error("Detour refused a mesh");
    }

    [[nodiscard]] Place moved(const Place& from, const std::array<float, 3>& towards) const {
        std::array<dtPolyRef, 16> crossed{};
        int count = 0;
        Place place;
        query_.moveAlongSurface(from.polygon, from.stored.data(), towards.data(), &filter_,
                                place.stored.data(), crossed.data(), &count,
                                static_cast<int>(crossed.size()));
        if (count == 0) return from;
        place.polygon = crossed.at(count - 1);
        query_.getPolyHeight(place.polygon, place.stored.data(), &place.stored[1]);
        return place;
    }

    static float draw() {
        static std::mt19937 random(16);
        return std::uniform_real_distribution(0.F, 0.999F)(random);
    }

    std::vector<Bytes> tiles_;
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    std::vector<dtPolyRef> polygons_ = std::vector<dtPolyRef>(room);
    std::vector<std::array<float, 3>> turns_ = std::vector<std::array<float, 3>>(room);
};

}  // namespace plumb::test
