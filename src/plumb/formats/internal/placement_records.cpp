#include "plumb/formats/internal/placement_records.h"

#include <utility>

#include <fmt/format.h>

#include "plumb/base/encoding.h"
#include "plumb/base/text.h"

namespace plumb {
namespace {

/// The client's own limit on a path.
constexpr std::size_t longest_model_name = 260;
constexpr double stored_unit_scale = 1024;

PlacementPosition read_placement_position(ByteReader& record, std::string_view what) {
    return PlacementPosition{record.f32(what), record.f32(what), record.f32(what)};
}

PlacementAngles read_placement_angles(ByteReader& record) {
    return {record.f32("the angles"), record.f32("the angles"), record.f32("the angles")};
}

std::string with_m2_extension(std::string model) {
    const std::string lower = to_lower(model);
    if (lower.ends_with(".mdx") || lower.ends_with(".mdl")) model.replace(model.size() - 3, 3, "m2");
    return model;
}

}  // namespace

std::string read_model_name(ByteReader& names) {
    const std::string_view name = names.c_string("a model's name");
    if (name.size() > longest_model_name) {
        names.fail(
            fmt::format("the model name {} is longer than {} bytes", in_quotes(name), longest_model_name));
    }
    return to_utf8(name);
}

DoodadPlacement read_doodad(ByteReader& record, std::string model) {
    return {.model = with_m2_extension(std::move(model)),
            .unique_id = record.u32("the unique id"),
            .position = read_placement_position(record, "the position"),
            .angles = read_placement_angles(record),
            .scale = record.u16("the scale") / stored_unit_scale,
            .flags = record.u16("the flags")};
}

BuildingPlacement read_building(ByteReader& record, std::string model) {
    BuildingPlacement building{.model = std::move(model),
                               .unique_id = record.u32("the unique id"),
                               .position = read_placement_position(record, "the position"),
                               .angles = read_placement_angles(record),
                               .bounds_low = read_placement_position(record, "the bounds"),
                               .bounds_high = read_placement_position(record, "the bounds"),
                               .flags = record.u16("the flags"),
                               .doodad_set = record.u16("the doodad set"),
                               .name_set = record.u16("the name set")};
    record.u16("the padding");
    return building;
}

}  // namespace plumb
