#include "plumb/demo/internal/scenery.h"

#include <cmath>

#include "plumb/coords/convert.h"

namespace plumb::demo {
namespace {

/// Out to the next 64th of a yard, so that the last digit of a sine does not reach the file.
PlacementPosition rounded_out(PlacementPosition corner, double direction) {
    const auto out = [&](double yards) {
        return direction * std::ceil((direction * yards + 0.003) * 64) / 64;
    };
    return PlacementPosition(out(corner.x()), out(corner.y()), out(corner.z()));
}

bool touches(const CanonicalBox& box, Tile tile) {
    const Tile north_west = to_tile(box.max);
    const Tile south_east = to_tile(box.min);
    return tile.x() >= north_west.x() && tile.x() <= south_east.x() && tile.y() >= north_west.y() &&
           tile.y() <= south_east.y();
}

}  // namespace

BuildingPlacement place(const Wmo& wmo, std::uint32_t unique_id, CanonicalPosition position, double heading) {
    const PlacementAngles angles{0, std::fmod(heading + 180, 360), 0};  // With no turn, a model faces south.
    const ModelTransform transform = ModelTransform::of_record(to_placement(position), angles);
    const auto placed = [&](ModelVertex vertex) {
        return to_placement(transform.to_world(vertex.position()));
    };

    const Mesh mesh = wmo.whole();
    const PlacementPosition first = placed(mesh.vertices.at(0));
    Box<space::Placement> box{first, first};
    for (const ModelVertex vertex : mesh.vertices) box = box.grown_to(placed(vertex));
    return {wmo.name,
            unique_id,
            to_placement(position),
            angles,
            rounded_out(box.min, -1),
            rounded_out(box.max, 1)};
}

CanonicalBox bounds_of(const BuildingPlacement& building) {
    return CanonicalBox::spanning(to_canonical(building.bounds_low), to_canonical(building.bounds_high));
}

TilePlacements placements_on(const TilePlacements& all, Tile tile) {
    constexpr double doodad_reach = 8;
    TilePlacements listed;
    for (const DoodadPlacement& doodad : all.doodads) {
        const CanonicalPosition origin = to_canonical(doodad.position);
        if (touches(CanonicalBox{origin, origin}.padded(doodad_reach), tile))
            listed.doodads.push_back(doodad);
    }
    for (const BuildingPlacement& building : all.buildings) {
        if (touches(bounds_of(building), tile)) listed.buildings.push_back(building);
    }
    return listed;
}

}  // namespace plumb::demo
