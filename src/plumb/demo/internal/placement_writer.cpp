#include "plumb/demo/internal/placement_writer.h"

#include <cmath>
#include <cstdint>
#include <map>
#include <string_view>

#include "plumb/demo/internal/chunk_writer.h"

namespace plumb::demo {
namespace {

void put_record_end(ByteWriter& out, const DoodadPlacement& doodad) {
    constexpr double unit_scale = 1024;
    out.u16(static_cast<std::uint16_t>(std::lround(doodad.scale * unit_scale))).u16(doodad.flags);
}

void put_record_end(ByteWriter& out, const BuildingPlacement& building) {
    put_position(out, building.bounds_low);
    put_position(out, building.bounds_high);
    out.u16(building.flags).u16(building.doodad_set).u16(building.name_set).u16(0);
}

template <class Placement>
PlacementChunks placement_chunks(std::span<const Placement> placements) {
    std::map<std::string_view, std::uint32_t> indices;
    ByteWriter names;
    ByteWriter offsets;
    ByteWriter records;
    for (const Placement& placement : placements) {
        const auto [entry, is_new] = indices.try_emplace(placement.model, count_of(indices));
        if (is_new) {
            offsets.u32(count_of(names));
            names.c_string(placement.model);
        }
        put_position(records.u32(entry->second).u32(placement.unique_id), placement.position);
        for (const double angle : placement.angles) records.f32(angle);
        put_record_end(records, placement);
    }
    return {names.finish(), offsets.finish(), records.finish()};
}

}  // namespace

PlacementChunks write_placements(std::span<const DoodadPlacement> doodads) {
    return placement_chunks(doodads);
}

PlacementChunks write_placements(std::span<const BuildingPlacement> buildings) {
    return placement_chunks(buildings);
}

}  // namespace plumb::demo
