#include "plumb/formats/vmap.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/text.h"
#include "plumb/formats/internal/counts.h"
#include "plumb/formats/internal/geometry.h"
#include "plumb/formats/internal/placement_records.h"
#include "plumb/formats/internal/server_map_header.h"

namespace plumb {
namespace {

struct VmapVersion {
    std::string_view signature;

    /// Whether all of a `.vmtree`'s spawns count, each followed by an index. Else the first alone does: in
    /// 4.7 and 4.8 the rest are doodads that the extractor misplaced.
    bool tree_lists_spawns;
};

constexpr VmapVersion vmap_versions[] = {
    {"VMAP_4.7", false},
    {"VMAP_4.8", false},
    {"VMAP_5.0", false},
    {"VMAP_7.0", true},
};

constexpr std::uint32_t spawn_is_m2 = 1;
constexpr std::uint32_t spawn_has_bounds = 4;
constexpr std::uint32_t vmo_group_is_indoor = 0x2000;

VmapVersion read_vmap_version(ByteReader& file) {
    const std::string_view signature = file.text(8, "the signature");
    const auto* version = std::ranges::find(vmap_versions, signature, &VmapVersion::signature);
    if (version != std::end(vmap_versions)) return *version;
    if (!signature.starts_with("VMAP")) {
        file.fail(fmt::format("not a vmap file: it starts with {}, not 'VMAP'", in_quotes(signature)),
                  "Check that it is the right file.");
    }
    file.fail(fmt::format("unknown vmap version {}", in_quotes(signature)),
              "VMAP_4.7, 4.8, 5.0 and 7.0 can be read. Give the client itself, with --client.");
}

/// The server's own search tree: bounds, nodes and leaves.
void skip_search_tree(ByteReader& file) {
    file.take(6 * sizeof(float), "a tree's bounds");
    for (const std::string_view what : {"a tree's nodes", "a tree's leaves"})
        file.take(std::uint64_t{file.u32(what)} * sizeof(std::uint32_t), what);
}

/// The size after the tag is not reliable.
void start_vmo_part(ByteReader& file, std::string_view tag) {
    expect_part_tag(file, tag);
    file.u32("a part's size");
}

PlacedModel read_spawn(ByteReader& file, std::size_t index) {
    check_count(file, index + 1, most_placed_models, "placed models");
    ByteReader spawn = file.within(fmt::format("spawn {}", index));
    const std::uint32_t flags = spawn.u32("the flags");
    const std::uint16_t name_set = spawn.u16("the name set");
    const std::uint32_t id = spawn.u32("the id");
    const auto position = read_position<space::Vmap>(spawn, "the position");
    const PlacementAngles angles = read_angles(spawn);
    const double scale = checked_scale(spawn, spawn.f32("the scale"));
    std::optional<CanonicalBox> bounds;
    if ((flags & spawn_has_bounds) != 0) {
        const auto [low, high] = read_bounds<space::Vmap>(spawn);
        bounds = CanonicalBox::spanning(to_canonical(low), to_canonical(high));
    }
    const std::string_view name = spawn.text(spawn.u32("the name's length"), "the name");
    file.seek(spawn.offset(), "the next spawn");
    return {.kind = (flags & spawn_is_m2) != 0 ? ModelKind::m2 : ModelKind::wmo,
            .model = checked_model_name(spawn, name.substr(0, name.find('\0'))),
            .unique_id = id,
            .transform = ModelTransform::of_record(position, angles, scale),
            .bounds = bounds,
            .name_set = name_set};
}

ModelLiquid read_vmo_liquid(ByteReader& file, const LiquidKinds& kinds) {
    const std::uint32_t columns = file.u32("a liquid's size");
    const std::uint32_t rows = file.u32("a liquid's size");
    check_liquid_size(file, columns, rows);
    const auto corner = read_position<space::Model>(file, "a liquid's corner");
    const LiquidKind kind = kinds.of(file.u32("a liquid's type"));
    if (columns == 0 || rows == 0) return {kind, corner, 0, 0, {read_length(file, "a liquid's height")}};

    ModelLiquid liquid{kind, corner, columns, rows};
    liquid.heights = file.array<float>((columns + 1) * (rows + 1), "a liquid's heights");
    set_wet_cells(file, file.array<std::uint8_t>(columns * rows, "a liquid's cells"), liquid);
    return liquid;
}

/// Extractors write an M2 with each triangle reversed, and with no bounds.
void restore_m2(ModelGroup& group) {
    for (ModelTriangle& triangle : group.triangles) std::swap(triangle[1], triangle[2]);
    if (!group.vertices.empty()) group.bounds = bounds_of(group.vertices);
}

/// An M2 is told from a WMO by having no root id, one group, and neither flags nor an id for it.
ModelGroup read_vmo_group(ByteReader& file, bool may_be_m2, const LiquidKinds& kinds) {
    const ModelBox bounds = read_bounds<space::Model>(file);
    const std::uint32_t flags = file.u32("the flags");
    ModelGroup group{file.u32("the id"), (flags & vmo_group_is_indoor) != 0, bounds};
    start_vmo_part(file, "VERT");
    const auto vertices = file.array<ModelVertex>(file.u32("the vertex count"), "the vertices");
    if (vertices.empty()) return group;

    start_vmo_part(file, "TRIM");
    const std::uint32_t triangle_count = file.u32("the triangle count");
    check_count(file, triangle_count, most_group_triangles, "triangles");
    set_mesh(file, vertices, file.array<ModelTriangle>(triangle_count, "the triangles"), group);
    expect_part_tag(file, "MBIH");
    skip_search_tree(file);
    expect_part_tag(file, "LIQU");
    if (file.u32("the liquid's size") != 0) group.liquid = read_vmo_liquid(file, kinds);
    if (may_be_m2 && flags == 0 && group.id == 0) restore_m2(group);
    return group;
}

}  // namespace

VmapTree parse_vmtree(ByteSpan bytes, const std::string& name) {
    ByteReader file(bytes, name);
    const VmapVersion version = read_vmap_version(file);
    VmapTree tree{file.u8("the tiled flag") != 0};
    expect_part_tag(file, "NODE");
    skip_search_tree(file);
    expect_part_tag(file, "GOBJ");
    if (tree.tiled) return tree;

    tree.models.push_back(read_spawn(file, 0));
    while (version.tree_lists_spawns) {
        file.u32("a spawn's place in the tree");
        if (file.remaining() == 0) break;
        tree.models.push_back(read_spawn(file, tree.models.size()));
    }
    return tree;
}

std::vector<PlacedModel> parse_vmtile(ByteSpan bytes, const std::string& name) {
    ByteReader file(bytes, name);
    read_vmap_version(file);
    const std::uint32_t count = file.u32("the spawn count");
    std::vector<PlacedModel> models;
    while (models.size() < count) {
        models.push_back(read_spawn(file, models.size()));
        file.u32("a spawn's place in the tree");
    }
    return models;
}

Model parse_vmo(ByteSpan bytes, const std::string& name, const LiquidKinds& kinds) {
    ByteReader file(bytes, name);
    read_vmap_version(file);
    start_vmo_part(file, "WMOD");
    Model model{file.u32("the root id")};
    expect_part_tag(file, "GMOD");
    const std::uint32_t count = file.u32("the group count");
    check_count(file, count, most_model_groups, "groups");
    while (model.groups.size() < count) {
        ByteReader group = file.within(fmt::format("group {}", model.groups.size()));
        model.groups.push_back(read_vmo_group(group, model.root_id == 0 && count == 1, kinds));
        file.seek(group.offset(), "the next group");
    }
    return model;
}

}  // namespace plumb
