#include "plumb/nav/internal/mmtile_layout.h"

#include <cstring>
#include <string_view>

namespace plumb::nav_detail {
namespace {

/// The fields that every project's header starts with.
struct MmtileStart {
    std::uint32_t magic;
    std::uint32_t detour_version;
    std::uint32_t server_version;
    std::uint32_t data_size;
    std::uint32_t uses_liquids;
};

constexpr std::uint32_t mmtile_magic = 0x4D4D4150;  // "MMAP", which lies in the file as "PAMM".
constexpr std::size_t long_header_size = 56;        // AzerothCore adds its generator's settings.
constexpr std::size_t server_link_size = 16;        // Servers build Detour with 64-bit references.
constexpr std::size_t narrow_link_size = 12;

[[noreturn]] void throw_unknown_mmtile(const std::string& problem) {
    throw Error(problem,
                "Generate the file with the tools of MaNGOS, CMaNGOS, TrinityCore, AzerothCore or VMaNGOS.");
}

[[noreturn]] void throw_short_mmtile(std::size_t needed, std::size_t size) {
    throw Error("the tile needs at least " + std::to_string(needed) + " bytes, but the file has " +
                    std::to_string(size),
                "The file is cut short: copy it again.");
}

std::size_t checked_mmtile_count(std::string_view what, int count, int most) {
    if (count < 0 || count > most) {
        throw_damaged_mmtile("Detour's header: the number of " + std::string(what) + " is " +
                             std::to_string(count) + ", which is not from 0 to " + std::to_string(most));
    }
    return static_cast<std::size_t>(count);
}

/// Detour's part of `file`, which follows the server's header.
ByteSpan detour_part(ByteSpan file, const MmtileStart& start) {
    if (start.magic != mmtile_magic)
        throw_unknown_mmtile("the file does not start with PAMM, so it is no .mmtile");
    if (start.detour_version != DT_NAVMESH_VERSION) {
        throw_unknown_mmtile("the header names Detour's version " + std::to_string(start.detour_version) +
                             ", and only version 7 is known");
    }
    const auto starts_at = [&](std::size_t offset) {
        return file.size() >= offset && as_text(file.subspan(offset)).starts_with("VAND");
    };
    const std::size_t offset =
        !starts_at(sizeof start) && starts_at(long_header_size) ? long_header_size : sizeof start;
    if (file.size() - offset < start.data_size) throw_short_mmtile(offset + start.data_size, file.size());
    if (!starts_at(offset)) {
        throw_unknown_mmtile("no Detour tile follows a header of 20 or 56 bytes (the file's version is " +
                             std::to_string(start.server_version) + ")");
    }
    if (file.size() - offset > start.data_size || start.data_size < sizeof(dtMeshHeader)) {
        throw_damaged_mmtile("the header gives the tile " + std::to_string(start.data_size) + " bytes, and " +
                             std::to_string(file.size() - offset) + " follow, which is not a whole tile");
    }
    return file.subspan(offset);
}

}  // namespace

void throw_damaged_mmtile(const std::string& problem) {
    throw Error(problem, "The file is damaged: copy it again, or generate it again.");
}

MmtileLayout read_mmtile_layout(ByteSpan file) {
    MmtileStart start{};
    if (file.size() < sizeof start) throw_short_mmtile(sizeof start, file.size());
    std::memcpy(&start, file.data(), sizeof start);
    ByteSpan rest = detour_part(file, start);
    const std::size_t data_size = rest.size();
    const auto take = [&rest](std::size_t size) {
        const ByteSpan section = rest.first(size);
        rest = rest.subspan(size);
        return section;
    };

    MmtileLayout layout{};
    layout.server_version = start.server_version;
    std::memcpy(&layout.header, take(sizeof(dtMeshHeader)).data(), sizeof(dtMeshHeader));
    const dtMeshHeader& header = layout.header;
    if (header.version != DT_NAVMESH_VERSION) {
        throw_unknown_mmtile("Detour's header has version " + std::to_string(header.version) +
                             ", and only version 7 is known");
    }

    constexpr int most = 65535;        // Polygons and vertices have 16-bit indices.
    constexpr int ample = 255 * most;  // A polygon has at most 255 detail vertices, and as many triangles.
    const auto count = checked_mmtile_count;
    const std::size_t vertices = count("vertices", header.vertCount, most) * 3 * sizeof(float);
    const std::size_t polygons = count("polygons", header.polyCount, most) * sizeof(dtPoly);
    const std::size_t links = count("links", header.maxLinkCount, ample);
    const std::size_t meshes = count("detail meshes", header.detailMeshCount, most) * sizeof(dtPolyDetail);
    const std::size_t details = count("detail vertices", header.detailVertCount, ample) * 3 * sizeof(float);
    const std::size_t triangles = count("detail triangles", header.detailTriCount, ample) * 4;
    const std::size_t tree = count("bounding boxes", header.bvNodeCount, 2 * most) * sizeof(dtBVNode);
    const std::size_t connections =
        count("off-mesh connections", header.offMeshConCount, most) * sizeof(dtOffMeshConnection);

    const std::size_t others =
        sizeof(dtMeshHeader) + vertices + polygons + meshes + details + triangles + tree + connections;
    if (data_size != others + links * server_link_size && data_size != others + links * narrow_link_size) {
        throw_damaged_mmtile("Detour's header: the counts add up to " +
                             std::to_string(others + links * server_link_size) + " bytes, but the tile has " +
                             std::to_string(data_size));
    }
    layout.vertices = take(vertices);
    layout.polygons = take(polygons);
    take(data_size - others);  // The links are only space, which Detour fills.
    layout.detail_meshes = take(meshes);
    layout.detail_vertices = take(details);
    layout.detail_triangles = take(triangles);
    layout.tree = take(tree);
    layout.connections = take(connections);
    return layout;
}

}  // namespace plumb::nav_detail
