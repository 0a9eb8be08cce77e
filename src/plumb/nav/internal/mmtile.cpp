#include "plumb/nav/internal/mmtile.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "plumb/coords/detour.h"
#include "plumb/nav/internal/mmtile_layout.h"
#include "plumb/nav/internal/mmtile_surfaces.h"

namespace plumb::nav_detail {
namespace {

/// No coordinate may be larger, so that Detour's squared distances stay finite.
constexpr float largest_coordinate = 1e6F;

/// Three indices of vertices, and two bits of flags for each edge.
struct DetailTriangle {
    std::array<unsigned char, 3> corners;
    unsigned char edge_flags;
};

[[noreturn]] void throw_damaged_item(std::string_view kind, std::size_t index, const std::string& problem) {
    throw_damaged_mmtile(std::string(kind) + " " + std::to_string(index) + ": " + problem);
}

[[noreturn]] void throw_bad_index(std::size_t polygon, std::string_view what, std::size_t index,
                                  std::size_t count) {
    throw_damaged_item("polygon", polygon,
                       "it names " + std::string(what) + " " + std::to_string(index) +
                           ", but there are only " + std::to_string(count));
}

template <class Item>
Item item_at(ByteSpan section, std::size_t index) {
    Item item{};
    std::memcpy(&item, section.data() + index * sizeof item, sizeof item);
    return item;
}

/// Copies `section` to the end of `tile`. The result stays valid while `tile` stays within its capacity.
template <class Item>
std::span<Item> append_section(Bytes& tile, ByteSpan section) {
    const std::size_t offset = tile.size();
    tile.insert(tile.end(), section.begin(), section.end());
    return {reinterpret_cast<Item*>(tile.data() + offset), section.size() / sizeof(Item)};
}

bool is_usable_number(float number) { return std::abs(number) <= largest_coordinate; }

bool is_usable_length(float length) { return length >= 0 && length <= largest_coordinate; }

void check_mmtile_header(const dtMeshHeader& header, Tile tile) {
    if (!std::ranges::all_of(header.bmin, is_usable_number) ||
        !std::ranges::all_of(header.bmax, is_usable_number) || header.bmin[1] > header.bmax[1])
        throw_damaged_mmtile("Detour's header: the tile's bounds are not a box in the world");

    constexpr double rounding = 0.1;
    const auto is_corner_of = [&](const float* bound, Tile other) {
        const DetourPosition corner = to_detour(north_west_corner(other).at_height(0));
        return std::abs(bound[0] - corner.x()) < rounding && std::abs(bound[2] - corner.z()) < rounding;
    };
    if (!is_corner_of(header.bmax, tile) || !is_corner_of(header.bmin, Tile(tile.x() + 1, tile.y() + 1))) {
        const Tile covered = to_tile(to_canonical(
            DetourPosition((header.bmin[0] + header.bmax[0]) / 2, 0, (header.bmin[2] + header.bmax[2]) / 2)));
        const auto text = [](Tile t) {
            return "tile (" + std::to_string(t.x()) + ", " + std::to_string(t.y()) + ")";
        };
        if (covered == tile)
            throw_damaged_mmtile("Detour's header: the bounds are not the edges of " + text(tile));
        throw Error("Detour's header: the mesh lies in " + text(covered) + ", but the file is named for " +
                        text(tile),
                    "A mesh cannot be moved by renaming its file: generate the file again.");
    }

    if (!is_usable_length(header.walkableHeight) || !is_usable_length(header.walkableRadius) ||
        !is_usable_length(header.walkableClimb))
        throw_damaged_mmtile("Detour's header: the walker's height, radius or climb is not a length");
    // Detour scales a position in the tile by this factor, and keeps 16 bits.
    const float scaled_width = header.bvQuantFactor * (header.bmax[0] - header.bmin[0]);
    if (header.bvNodeCount > 0 && !(scaled_width >= 1 && scaled_width < 65535))
        throw_damaged_mmtile("Detour's header: the scale of the bounding boxes is out of range");

    // Each off-mesh connection adds a polygon and two vertices, after those of the ground.
    if (header.offMeshBase != header.polyCount - header.offMeshConCount || header.offMeshBase < 0 ||
        header.detailMeshCount != header.offMeshBase || header.vertCount < 2 * header.offMeshConCount) {
        throw_damaged_mmtile("Detour's header: the numbers of polygons (" + std::to_string(header.polyCount) +
                             "), detail meshes (" + std::to_string(header.detailMeshCount) +
                             ") and off-mesh connections (" + std::to_string(header.offMeshConCount) +
                             ", from polygon " + std::to_string(header.offMeshBase) + ") disagree");
    }
}

std::vector<Connection> read_mmtile_connections(const MmtileLayout& layout) {
    std::vector<Connection> found;
    const auto first = static_cast<std::size_t>(layout.header.offMeshBase);
    for (std::size_t i = 0; i < static_cast<std::size_t>(layout.header.offMeshConCount); ++i) {
        const auto stored = item_at<dtOffMeshConnection>(layout.connections, i);
        const auto polygon = item_at<dtPoly>(layout.polygons, first + i);
        if (stored.poly != first + i || polygon.getType() != DT_POLYTYPE_OFFMESH_CONNECTION)
            throw_damaged_item("off-mesh connection", i, "it has no polygon of its own");
        if (!std::ranges::all_of(stored.pos, is_usable_number) || !is_usable_length(stored.rad))
            throw_damaged_item("off-mesh connection", i, "an end or the radius is out of range");
        if (polygon.flags == 0) continue;  // Nothing may use it.
        found.push_back({.from = {stored.pos[0], stored.pos[1], stored.pos[2]},
                         .to = {stored.pos[3], stored.pos[4], stored.pos[5]},
                         .radius = stored.rad,
                         .both_ways = (stored.flags & DT_OFFMESH_CON_BIDIR) != 0});
    }
    return found;
}

/// Room for a link across every edge, and for four more across each edge on the tile's border.
std::size_t links_needed(ByteSpan polygons) {
    std::size_t links = 0;
    for (std::size_t i = 0; i < polygons.size() / sizeof(dtPoly); ++i) {
        const auto polygon = item_at<dtPoly>(polygons, i);
        if (polygon.vertCount < 3 || polygon.vertCount > DT_VERTS_PER_POLYGON)
            throw_damaged_item("polygon", i,
                               "it has " + std::to_string(polygon.vertCount) + " corners, not 3 to 6");
        links += polygon.vertCount;
        for (const unsigned short neighbour : polygon.neis) links += (neighbour & DT_EXT_LINK) != 0 ? 4 : 0;
    }
    return links;
}

void check_mmtile_vertices(std::span<const Vec> vertices, std::string_view kind, const dtMeshHeader& header) {
    constexpr float overhang = 4;  // A generator's cells need not end on the tile's edge.
    const Vec min{header.bmin[0] - overhang, -largest_coordinate, header.bmin[2] - overhang};
    const Vec max{header.bmax[0] + overhang, largest_coordinate, header.bmax[2] + overhang};
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (!(vertices[i][axis] >= min[axis] && vertices[i][axis] <= max[axis]))
                throw_damaged_item(kind, i, "it is not a position in the tile");
        }
    }
}

void check_mmtile_polygons(std::span<const dtPoly> polygons, std::size_t vertex_count) {
    for (std::size_t i = 0; i < polygons.size(); ++i) {
        const dtPoly& polygon = polygons[i];
        if (polygon.getType() != DT_POLYTYPE_GROUND)
            throw_damaged_item("polygon", i, "its type is not ground");
        for (int edge = 0; edge < polygon.vertCount; ++edge) {
            if (polygon.verts[edge] >= vertex_count)
                throw_bad_index(i, "vertex", polygon.verts[edge], vertex_count);
            // 0 is a wall. Otherwise the number is a side of the tile, or a polygon's index plus 1.
            const std::size_t neighbour = polygon.neis[edge];
            if (neighbour == 0) continue;
            if ((neighbour & DT_EXT_LINK) != 0) {
                const std::size_t side = neighbour - DT_EXT_LINK;
                if (side > 6 || side % 2 != 0)
                    throw_damaged_item("polygon", i,
                                       "an edge lies on side " + std::to_string(side) +
                                           " of the tile, and the sides are 0, 2, 4 and 6");
                continue;
            }
            if (neighbour > polygons.size()) throw_bad_index(i, "polygon", neighbour - 1, polygons.size());
            const dtPoly& other = polygons[neighbour - 1];
            bool mutual = false;
            for (int k = 0; k < DT_VERTS_PER_POLYGON; ++k)
                mutual |= k < other.vertCount && other.neis[k] == i + 1;
            if (!mutual || i + 1 >= DT_EXT_LINK) {
                throw_damaged_item("polygon", i,
                                   "its neighbour, polygon " + std::to_string(neighbour - 1) +
                                       ", does not name it in return");
            }
        }
    }
}

/// Flags the edges that no two of a polygon's `triangles` share. Detour looks for the nearest flagged edge of
/// a polygon, and follows a null pointer if there is none.
void flag_boundary_edges(std::span<DetailTriangle> triangles) {
    const auto has_edge = [](const DetailTriangle& triangle, unsigned char from, unsigned char to) {
        const auto [a, b, c] = triangle.corners;
        return (a == from && b == to) || (b == from && c == to) || (c == from && a == to);
    };
    bool any = false;
    for (DetailTriangle& triangle : triangles) {
        for (std::size_t edge = 0; edge < 3; ++edge) {
            const auto runs_back = [&](const DetailTriangle& other) {
                return has_edge(other, triangle.corners[(edge + 1) % 3], triangle.corners[edge]);
            };
            if (std::ranges::any_of(triangles, runs_back)) continue;
            triangle.edge_flags |= static_cast<unsigned char>(DT_DETAIL_EDGE_BOUNDARY << (2 * edge));
            any = true;
        }
    }
    if (!any) triangles.front().edge_flags = DT_DETAIL_EDGE_BOUNDARY;  // The triangles have no area.
}

void check_mmtile_details(std::span<const dtPoly> polygons, std::span<const dtPolyDetail> meshes,
                          std::size_t vertex_count, std::span<DetailTriangle> triangles) {
    constexpr unsigned boundary_bits = 0b010101;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        const dtPolyDetail& mesh = meshes[i];
        if (mesh.triCount == 0) throw_damaged_item("polygon", i, "it has no detail triangle");
        if (const std::size_t end = std::size_t{mesh.vertBase} + mesh.vertCount; end > vertex_count)
            throw_bad_index(i, "detail vertex", end - 1, vertex_count);
        if (const std::size_t end = std::size_t{mesh.triBase} + mesh.triCount; end > triangles.size())
            throw_bad_index(i, "detail triangle", end - 1, triangles.size());

        const std::size_t corner_count = std::size_t{polygons[i].vertCount} + mesh.vertCount;
        const std::span own = triangles.subspan(mesh.triBase, mesh.triCount);
        unsigned flags = 0;
        for (const DetailTriangle& triangle : own) {
            const std::size_t last = std::ranges::max(triangle.corners);
            if (last >= corner_count) throw_bad_index(i, "its detail mesh's corner", last, corner_count);
            flags |= triangle.edge_flags;
        }
        if ((flags & boundary_bits) == 0) flag_boundary_edges(own);
    }
}

/// The tree lies in depth-first order. A leaf holds a polygon's index, and a branch holds the negated number
/// of nodes to skip.
void check_mmtile_tree(std::span<const dtBVNode> nodes, std::size_t polygon_count) {
    if (nodes.empty()) return;  // Detour then tries every polygon.
    std::vector<unsigned char> listed(polygon_count + 1);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const std::int64_t index = nodes[i].i;
        if (index >= std::ssize(listed) - 1 || -index > std::ssize(nodes.subspan(i))) {
            throw_damaged_item("bounding box", i,
                               index < 0 ? "it skips past the end of the tree"
                                         : "it names polygon " + std::to_string(index) +
                                               ", but there are only " + std::to_string(polygon_count));
        }
        listed[index < 0 ? polygon_count : static_cast<std::size_t>(index)] = 1;
    }
    listed.pop_back();  // The branches' slot.
    if (const auto missing = std::ranges::find(listed, 0); missing != listed.end())
        throw_damaged_item("polygon", static_cast<std::size_t>(missing - listed.begin()),
                           "it has no bounding box");
}

/// The ground of `layout`, checked and laid out for this build of Detour.
Bytes repack_mmtile(const MmtileLayout& layout) {
    dtMeshHeader header = layout.header;
    header.polyCount = header.offMeshBase;
    header.vertCount -= 2 * header.offMeshConCount;
    header.offMeshConCount = 0;
    if (header.polyCount == 0) return {};
    // Detour's builder stores one node more than the tree has. The spare node would name polygon 0 again.
    if (header.bvNodeCount == 2 * header.polyCount) --header.bvNodeCount;

    const auto first = [](ByteSpan section, int count, std::size_t size) {
        return section.first(static_cast<std::size_t>(count) * size);
    };
    const ByteSpan vertex_bytes = first(layout.vertices, header.vertCount, sizeof(Vec));
    const ByteSpan polygon_bytes = first(layout.polygons, header.polyCount, sizeof(dtPoly));
    const ByteSpan tree_bytes = first(layout.tree, header.bvNodeCount, sizeof(dtBVNode));
    const std::size_t links = links_needed(polygon_bytes);
    header.maxLinkCount = static_cast<int>(links);

    Bytes tile;
    tile.reserve(sizeof header + vertex_bytes.size() + polygon_bytes.size() + links * sizeof(dtLink) +
                 layout.detail_meshes.size() + layout.detail_vertices.size() +
                 layout.detail_triangles.size() + tree_bytes.size());
    append_section<dtMeshHeader>(tile, std::as_bytes(std::span(&header, 1)));
    const auto vertices = append_section<Vec>(tile, vertex_bytes);
    const auto polygons = append_section<dtPoly>(tile, polygon_bytes);
    tile.resize(tile.size() + links * sizeof(dtLink));
    const auto meshes = append_section<dtPolyDetail>(tile, layout.detail_meshes);
    const auto detail_vertices = append_section<Vec>(tile, layout.detail_vertices);
    const auto triangles = append_section<DetailTriangle>(tile, layout.detail_triangles);
    const auto tree = append_section<dtBVNode>(tile, tree_bytes);

    check_mmtile_vertices(vertices, "vertex", header);
    check_mmtile_vertices(detail_vertices, "detail vertex", header);
    check_mmtile_polygons(polygons, vertices.size());
    check_mmtile_details(polygons, meshes, detail_vertices.size(), triangles);
    check_mmtile_tree(tree, polygons.size());
    translate_mmtile_surfaces(polygons, layout.server_version);
    return tile;
}

}  // namespace

TileData parse_mmtile(ByteSpan bytes, const std::string& name, Tile tile) {
    try {
        const MmtileLayout layout = read_mmtile_layout(bytes);
        check_mmtile_header(layout.header, tile);
        return {.detour = repack_mmtile(layout), .connections = read_mmtile_connections(layout)};
    } catch (const Error& error) {
        throw error.at(name);
    }
}

}  // namespace plumb::nav_detail
