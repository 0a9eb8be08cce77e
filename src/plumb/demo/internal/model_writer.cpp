#include "plumb/demo/internal/model_writer.h"

#include <limits>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>

#include "plumb/demo/internal/chunk_writer.h"
#include "plumb/demo/internal/dbc_writer.h"
#include "plumb/gamedata/file_names.h"

namespace plumb::demo {
namespace {

void put_box(ByteWriter& out, const ModelBox& box) {
    put_position(out, box.min);
    put_position(out, box.max);
}

Bytes index_bytes(const Mesh& mesh) {
    ByteWriter out;
    for (const ModelTriangle& triangle : mesh.triangles) {
        for (const std::uint32_t index : triangle) {
            if (index > std::numeric_limits<std::uint16_t>::max())
                throw std::length_error("a mesh has more vertices than a model's file can index");
            out.u16(static_cast<std::uint16_t>(index));
        }
    }
    return out.finish();
}

ByteWriter start_wmo_file() {
    ByteWriter out;
    put_chunk(out, "MVER", ByteWriter().u32(17).bytes());
    return out;
}

Mesh drawn_mesh(const WmoGroup& group) { return Mesh(group.solid).add(group.trim); }

/// As both MOGI and MOGP have them.
void put_flags_and_bounds(ByteWriter& out, const WmoGroup& group) {
    constexpr std::uint32_t outdoor = 0x8;
    constexpr std::uint32_t has_liquid = 0x1000;
    constexpr std::uint32_t indoor = 0x2000;
    out.u32((group.indoor ? indoor : outdoor) | (group.liquid ? has_liquid : 0));
    put_box(out, drawn_mesh(group).bounds());
}

std::uint32_t doodad_count(const Wmo& wmo) {
    std::uint32_t count = 0;
    for (const auto& set : wmo.doodad_sets) count += count_of(set);
    return count;
}

void put_doodad_sets(ByteWriter& out, const Wmo& wmo) {
    constexpr std::size_t set_name_bytes = 20;
    constexpr std::uint32_t white = 0xFFFF'FFFF;
    ByteWriter sets;
    ByteWriter names;
    ByteWriter doodads;
    std::uint32_t first = 0;
    for (std::size_t i = 0; i < wmo.doodad_sets.size(); ++i) {
        const auto& set = wmo.doodad_sets[i];
        const std::string name = i == 0 ? "Set_$DefaultGlobal" : fmt::format("Set_{}", i);
        sets.text(name).zeros(set_name_bytes - name.size()).u32(first).u32(count_of(set)).u32(0);
        first += count_of(set);
        for (const auto& [model, placement] : set) {
            const auto [x, y, z, w] = placement.rotation;
            put_position(doodads.u32(count_of(names)), placement.position);
            doodads.f32(x).f32(y).f32(z).f32(w).f32(placement.scale).u32(white);
            names.c_string(model);
        }
    }
    put_chunk(out, "MODS", sets.bytes());
    put_chunk(out, "MODN", names.bytes());
    put_chunk(out, "MODD", doodads.bytes());
}

Bytes root_file(const Wmo& wmo) {
    constexpr std::uint32_t groups_name_liquid_types = 4;
    constexpr std::uint32_t no_name = 0xFFFF'FFFF;
    ByteWriter header;
    header.u32(0).u32(count_of(wmo.groups)).u32(0).u32(0);  // No textures, portals or lights.
    header.u32(doodad_count(wmo)).u32(doodad_count(wmo)).u32(count_of(wmo.doodad_sets));
    put_box(header.u32(0).u32(wmo.root_id), wmo.whole().bounds());
    header.u32(groups_name_liquid_types);

    ByteWriter groups;
    for (const WmoGroup& group : wmo.groups) {
        put_flags_and_bounds(groups, group);
        groups.u32(no_name);
    }

    ByteWriter out = start_wmo_file();
    put_chunk(out, "MOHD", header.bytes());
    for (const std::string_view tag : {"MOTX", "MOMT", "MOGN"}) put_chunk(out, tag);
    put_chunk(out, "MOGI", groups.bytes());
    put_doodad_sets(out, wmo);
    return out.finish();
}

Bytes mliq_body(const ModelLiquid& liquid) {
    constexpr std::uint8_t dry = 0x0F;
    ByteWriter out;
    out.u32(liquid.columns + 1).u32(liquid.rows + 1).u32(liquid.columns).u32(liquid.rows);
    put_position(out, liquid.corner);
    out.u16(0);
    for (const float height : liquid.heights) out.u32(0).f32(height);
    for (const bool wet : liquid.wet) out.u8(wet ? 0 : dry);
    return out.finish();
}

/// The group refers to the root's first `doodads`.
Bytes group_file(const WmoGroup& group, std::uint32_t doodads) {
    constexpr std::uint8_t drawn = 0x20;
    constexpr std::uint8_t detail = 0x04;
    ByteWriter materials;
    for (std::size_t i = 0; i < group.solid.triangles.size(); ++i) materials.u8(drawn).u8(0);
    for (std::size_t i = 0; i < group.trim.triangles.size(); ++i) materials.u8(drawn | detail).u8(0);
    ByteWriter references;
    for (std::uint32_t i = 0; i < doodads; ++i) references.u16(static_cast<std::uint16_t>(i));

    ByteWriter body;
    put_flags_and_bounds(body.zeros(8), group);
    body.zeros(16).u32(group.liquid ? liquid_type_id(group.liquid->kind) : 0).u32(group.id).zeros(8);
    const Mesh mesh = drawn_mesh(group);
    put_chunk(body, "MOPY", materials.bytes());
    put_chunk(body, "MOVI", index_bytes(mesh));
    put_chunk(body, "MOVT", std::as_bytes(std::span(mesh.vertices)));
    if (doodads > 0) put_chunk(body, "MODR", references.bytes());
    if (group.liquid) put_chunk(body, "MLIQ", mliq_body(*group.liquid));

    ByteWriter out = start_wmo_file();
    put_chunk(out, "MOGP", body.bytes());
    return out.finish();
}

}  // namespace

Mesh Wmo::whole() const {
    Mesh mesh;
    for (const WmoGroup& group : groups) mesh.add(drawn_mesh(group));
    return mesh;
}

std::vector<ArchivedFile> write_wmo(const Wmo& wmo) {
    std::vector<ArchivedFile> files{{wmo.name, root_file(wmo)}};
    for (std::size_t i = 0; i < wmo.groups.size(); ++i) {
        files.push_back({wmo_group_name(wmo.name, static_cast<std::uint32_t>(i)),
                         group_file(wmo.groups[i], i == 0 ? doodad_count(wmo) : 0)});
    }
    return files;
}

Bytes write_m2(const Mesh& mesh) {
    constexpr std::size_t collision_arrays = 0xD8;
    constexpr std::uint32_t header_bytes = 0x130;
    const Bytes indices = index_bytes(mesh);
    const ByteSpan vertices = std::as_bytes(std::span(mesh.vertices));

    ByteWriter out;
    out.text("MD20").u32(264);
    out.zeros(collision_arrays - out.size());
    out.u32(3 * count_of(mesh.triangles)).u32(header_bytes + count_of(vertices));
    out.u32(count_of(mesh.vertices)).u32(header_bytes);
    return out.zeros(header_bytes - out.size()).append(vertices).append(indices).finish();
}

}  // namespace plumb::demo
