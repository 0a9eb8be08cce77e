#include <algorithm>
#include <array>
#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/noise.hpp>

#include "plumb/viewer/internal/basis.h"
#include "plumb/viewer/internal/shapes.h"

namespace plumb::viewer {
namespace {

// A tile's vertices are all of its cells' corners, so that chunks share their normals, and then the centres.
constexpr int corners_per_side = cells_per_tile + 1;
constexpr int corner_count = corners_per_side * corners_per_side;
constexpr int tile_vertex_count = corner_count + cells_per_tile * cells_per_tile;

constexpr std::uint32_t corner_at(int column, int row) { return row * corners_per_side + column; }
constexpr std::uint32_t centre_at(int column, int row) {
    return corner_count + row * cells_per_tile + column;
}

/// North-west, north-east, south-west and south-east, as `LiquidCell::corners`.
constexpr std::array<std::uint32_t, 4> corners_of(int column, int row) {
    return {corner_at(column, row), corner_at(column + 1, row), corner_at(column, row + 1),
            corner_at(column + 1, row + 1)};
}

CanonicalPoint point_of(Tile tile, std::uint32_t vertex) {
    const int index = static_cast<int>(vertex);
    if (index < corner_count)
        return to_point(CellPoint{Cell(tile, index % corners_per_side, index / corners_per_side), 0, 0});
    const int cell = index - corner_count;
    return to_point(CellPoint{Cell(tile, cell % cells_per_tile, cell / cells_per_tile), 0.5, 0.5});
}

glm::vec3 position_of(Tile tile, std::uint32_t vertex, float height) {
    return offset(origin_of(tile), point_of(tile, vertex).at_height(height));
}

std::vector<Vertex> terrain_vertices(Tile tile, const TerrainTile& terrain) {
    std::vector<Vertex> vertices(tile_vertex_count, Vertex{});
    const auto put = [&](std::uint32_t at, float z) { vertices[at].position = position_of(tile, at, z); };
    for (int row = 0; row <= cells_per_tile; ++row) {
        for (int column = 0; column <= cells_per_tile; ++column) {
            const int chunk_x = std::min(column / cells_per_chunk, chunks_per_tile - 1);
            const int chunk_y = std::min(row / cells_per_chunk, chunks_per_tile - 1);
            const auto& heights = terrain.chunk(chunk_x, chunk_y).heights;
            const int x = column - chunk_x * cells_per_chunk;
            const int y = row - chunk_y * cells_per_chunk;
            put(corner_at(column, row), heights[TerrainChunk::corner_index(x, y)]);
            if (row < cells_per_tile && column < cells_per_tile)
                put(centre_at(column, row), heights[TerrainChunk::centre_index(x, y)]);
        }
    }
    return vertices;
}

/// From afar, a cell does without its centre. Its edges stay, so no crack opens between the two forms.
void add_chunk(Geometry& ground, const TerrainChunk& chunk, int chunk_x, int chunk_y) {
    const auto add_cells = [&](auto triangles_of) {
        for (int y = 0; y < cells_per_chunk; ++y) {
            for (int x = 0; x < cells_per_chunk; ++x) {
                if (chunk.has_hole(x, y)) continue;
                const int column = chunk_x * cells_per_chunk + x;
                const int row = chunk_y * cells_per_chunk + y;
                const auto [nw, ne, sw, se] = corners_of(column, row);
                const auto added = triangles_of(nw, ne, sw, se, centre_at(column, row));
                ground.indices.insert(ground.indices.end(), added.begin(), added.end());
            }
        }
    };
    add_cells([](auto nw, auto ne, auto sw, auto se, auto centre) {
        return std::array{centre, nw, sw, centre, sw, se, centre, se, ne, centre, ne, nw};
    });
    ground.end_part();
    add_cells([](auto nw, auto ne, auto sw, auto se, auto) { return std::array{nw, sw, se, se, ne, nw}; });
    ground.end_coarse_form();
}

void smooth_normals(Geometry& ground) {
    for (Vertex& vertex : ground.vertices) vertex.normal = {0, 1e-3F, 0};  // For one inside a hole.
    for (const Part& part : ground.parts) {
        for (std::uint32_t i = part.detailed.first; i < part.detailed.first + part.detailed.count; i += 3) {
            const auto corner = [&](int k) -> Vertex& { return ground.vertices[ground.indices[i + k]]; };
            const glm::vec3 normal = normal_of(corner(0).position, corner(1).position, corner(2).position);
            for (int k = 0; k < 3; ++k) corner(k).normal += normal;
        }
    }
    for (Vertex& vertex : ground.vertices) vertex.normal = glm::normalize(vertex.normal);
}

Colour ground_colour(CanonicalPoint point, const Vertex& vertex, float over_liquid) {
    constexpr Colour lush{0.25, 0.45, 0.19, 1};
    constexpr Colour meadow{0.43, 0.56, 0.24, 1};
    constexpr Colour upland{0.56, 0.58, 0.36, 1};
    constexpr Colour earth{0.50, 0.43, 0.29, 1};
    constexpr Colour cliff{0.52, 0.50, 0.48, 1};
    constexpr Colour sand{0.74, 0.68, 0.49, 1};

    const auto noise = [&](double yards) {
        return static_cast<float>(glm::simplex(glm::dvec2(point.x(), point.y()) / yards));
    };
    const float patches = noise(60);
    const float tufts = noise(7);
    const float steepness = 1 - vertex.normal.y + 0.02F * tufts;

    Colour colour = glm::mix(lush, meadow, 0.5F + 0.33F * patches + 0.12F * tufts);
    colour = glm::mix(colour, upland, 0.8F * glm::smoothstep(90.0F, 260.0F, vertex.position.y));
    colour = glm::mix(colour, earth, glm::smoothstep(0.10F, 0.26F, steepness));
    colour = glm::mix(colour, cliff, glm::smoothstep(0.24F, 0.42F, steepness));
    return glm::mix(sand, colour, glm::smoothstep(0.0F, 0.8F, over_liquid));
}

void paint(Geometry& ground, Tile tile, const TileLiquid& liquid) {
    std::vector<float> levels(tile_vertex_count, std::numeric_limits<float>::lowest());
    for (const LiquidCell& cell : liquid) {
        const auto corners = corners_of(cell.column, cell.row);
        for (std::size_t i = 0; i < corners.size(); ++i) levels[corners[i]] = cell.corners[i];
        levels[centre_at(cell.column, cell.row)] = cell.corners[0];
    }
    for (std::uint32_t i = 0; i < tile_vertex_count; ++i) {
        Vertex& vertex = ground.vertices[i];
        vertex.colour = ground_colour(point_of(tile, i), vertex, vertex.position.y - levels[i]);
    }
}

Geometry liquid_surface(Tile tile, TileLiquid cells, const Geometry& ground) {
    const auto chunk_of = [](const LiquidCell& cell) {
        return cell.row / cells_per_chunk * chunks_per_tile + cell.column / cells_per_chunk;
    };
    std::ranges::stable_sort(cells, {}, chunk_of);

    Geometry surface;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const LiquidCell& cell = cells[i];
        const auto corners = corners_of(cell.column, cell.row);
        const auto nw = static_cast<std::uint32_t>(surface.vertices.size());
        for (std::size_t k = 0; k < corners.size(); ++k) {
            const float level = cell.corners[k];
            const float depth = ground.vertices.empty() ? std::numeric_limits<float>::max()
                                                        : level - ground.vertices[corners[k]].position.y;
            surface.vertices.push_back(
                {position_of(tile, corners[k], level), {0, 1, 0}, liquid_colour(cell.kind, depth)});
        }
        surface.indices.insert(surface.indices.end(), {nw, nw + 2, nw + 3, nw + 3, nw + 1, nw});
        if (i + 1 == cells.size() || chunk_of(cells[i + 1]) != chunk_of(cell)) surface.end_part();
    }
    return surface;
}

}  // namespace

Colour liquid_colour(LiquidKind kind, float depth) {
    struct Shades {
        Colour shallow;
        Colour deep;
    };
    constexpr std::array<Shades, 4> by_kind{{
        {{0.25, 0.58, 0.62, 0.40}, {0.08, 0.32, 0.52, 0.82}},  // water
        {{0.18, 0.55, 0.62, 0.45}, {0.04, 0.22, 0.45, 0.92}},  // ocean
        {{0.90, 0.25, 0.05, 1.00}, {1.00, 0.50, 0.08, 1.00}},  // magma
        {{0.45, 0.70, 0.15, 0.70}, {0.28, 0.58, 0.08, 0.92}},  // slime
    }};
    const auto& [shallow, deep] = by_kind.at(static_cast<std::size_t>(kind));
    return glm::mix(shallow, deep, glm::clamp(depth / 5, 0.0F, 1.0F));
}

Layers tile_shape(Tile tile, const TileContents& contents) {
    Geometry ground;
    if (contents.terrain) {
        ground.vertices = terrain_vertices(tile, *contents.terrain);
        for (int y = 0; y < chunks_per_tile; ++y) {
            for (int x = 0; x < chunks_per_tile; ++x) add_chunk(ground, contents.terrain->chunk(x, y), x, y);
        }
        smooth_normals(ground);
        paint(ground, tile, contents.liquid);
    }
    Geometry surface = liquid_surface(tile, contents.liquid, ground);
    return {std::move(ground), std::move(surface)};
}

}  // namespace plumb::viewer
