#include "plumb/demo/internal/land.h"

#include <cmath>
#include <cstdint>

namespace plumb::demo {
namespace {

/// From 0 to 1, with neither slope nor curvature at the ends.
double ease(double t) { return t * t * t * (t * (6 * t - 15) + 10); }

double mix(double from, double to, double share) { return from + (to - from) * share; }

/// A number from -1 to 1 that looks random, for a point of the integer lattice.
double lattice_value(std::uint32_t i, std::uint32_t j) {
    std::uint32_t bits = i * 0x9E3779B1U + j * 0x85EBCA77U;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13)) * 0x297A2D39U;
    return bits * 0x1p-31 - 1;
}

double value_noise(double u, double v) {
    const double whole_u = std::floor(u);
    const double whole_v = std::floor(v);
    const auto i = static_cast<std::uint32_t>(static_cast<int>(whole_u));
    const auto j = static_cast<std::uint32_t>(static_cast<int>(whole_v));
    const double along = ease(u - whole_u);
    return mix(mix(lattice_value(i, j), lattice_value(i + 1, j), along),
               mix(lattice_value(i, j + 1), lattice_value(i + 1, j + 1), along), ease(v - whole_v));
}

/// Three layers of noise, each finer and fainter than the last, and turned to hide the lattice.
double rolling_hills(CanonicalPoint point) {
    constexpr double widest_hill = 210;
    double u = point.x() / widest_hill;
    double v = point.y() / widest_hill;
    double sum = 0;
    for (const double weight : {1.0, 0.4, 0.12}) {
        sum += weight * value_noise(u, v);
        const double turned_u = 1.7 * u - 1.2 * v;
        v = 1.2 * u + 1.7 * v;
        u = turned_u;
    }
    return sum;
}

double squared_distance(CanonicalPoint a, CanonicalPoint b) {
    return (a.x() - b.x()) * (a.x() - b.x()) + (a.y() - b.y()) * (a.y() - b.y());
}

/// 1 within `inner` of `centre`, easing to 0 at `outer`.
double influence(CanonicalPoint point, CanonicalPoint centre, double inner, double outer) {
    const double squared = squared_distance(point, centre);
    if (squared >= outer * outer) return 0;
    if (squared <= inner * inner) return 1;
    return ease((outer - std::sqrt(squared)) / (outer - inner));
}

AreaId area_at(const Land& land, CanonicalPoint point) {
    AreaId area = land.zone;
    for (const District& district : land.districts) {
        if (squared_distance(point, district.centre) <= district.radius * district.radius)
            area = district.area;
    }
    return area;
}

TerrainChunk make_chunk(const Land& land, Chunk chunk) {
    const Cell first(chunk.tile(), chunk.x() * cells_per_chunk, chunk.y() * cells_per_chunk);
    const auto height = [&](double east, double south) {
        return static_cast<float>(height_at(land, to_point(CellPoint{first, east, south})));
    };
    TerrainChunk ground{};
    for (int row = 0; row <= cells_per_chunk; ++row) {
        for (int column = 0; column <= cells_per_chunk; ++column) {
            ground.heights[TerrainChunk::corner_index(column, row)] = height(column, row);
            if (row == cells_per_chunk || column == cells_per_chunk) continue;
            ground.heights[TerrainChunk::centre_index(column, row)] = height(column + 0.5, row + 0.5);
        }
    }
    constexpr double middle = cells_per_chunk / 2.0;
    ground.area = area_at(land, to_point(CellPoint{first, middle, middle}));
    for (const CanonicalPoint hole : land.holes) {
        const Cell cell = to_cell_point(hole).cell;
        if (to_chunk(cell) != chunk) continue;
        const int bit = TerrainChunk::hole_bit(cell.x() - first.x(), cell.y() - first.y());
        ground.holes |= static_cast<std::uint16_t>(1U << bit);
    }
    return ground;
}

}  // namespace

double height_at(const Land& land, CanonicalPoint point) {
    double height = land.elevation + land.relief * rolling_hills(point);
    for (const Mound& mound : land.mounds)
        height += mound.height * influence(point, mound.centre, 0, mound.radius);
    for (const auto& [centre, radius, reach] : land.clearings)
        height = mix(height, centre.z(), influence(point, to_point(centre), radius, reach));
    return height;
}

std::unique_ptr<TerrainTile> make_terrain(const Land& land, Tile tile) {
    auto terrain = std::make_unique<TerrainTile>();
    for (int y = 0; y < chunks_per_tile; ++y) {
        for (int x = 0; x < chunks_per_tile; ++x) terrain->chunk(x, y) = make_chunk(land, Chunk(tile, x, y));
    }
    return terrain;
}

TileLiquid make_liquid(const Land& land, Tile tile) {
    TileLiquid liquid;
    for (std::uint8_t row = 0; row < cells_per_tile; ++row) {
        for (std::uint8_t column = 0; column < cells_per_tile; ++column) {
            for (const auto& [surface, radius] : land.lakes) {
                const CanonicalPoint middle = to_point(CellPoint{Cell(tile, column, row), 0.5, 0.5});
                if (squared_distance(middle, to_point(surface)) > radius * radius) continue;
                const auto level = static_cast<float>(surface.z());
                liquid.push_back({column, row, LiquidKind::water, {level, level, level, level}});
            }
        }
    }
    return liquid;
}

std::vector<Tile> tiles_around(CanonicalPoint centre, double reach) {
    return tiles_between(to_tile(CanonicalPoint(centre.x() + reach, centre.y() + reach)),
                         to_tile(CanonicalPoint(centre.x() - reach, centre.y() - reach)));
}

std::vector<Tile> tiles_between(Tile north_west, Tile south_east) {
    std::vector<Tile> tiles;
    for (int y = north_west.y(); y <= south_east.y(); ++y) {
        for (int x = north_west.x(); x <= south_east.x(); ++x) tiles.emplace_back(x, y);
    }
    return tiles;
}

}  // namespace plumb::demo
