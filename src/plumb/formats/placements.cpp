#include "plumb/formats/placements.h"

#include <utility>

namespace plumb {

PlacedModel to_placed_model(DoodadPlacement doodad) {
    return {.kind = ModelKind::m2,
            .model = std::move(doodad.model),
            .unique_id = doodad.unique_id,
            .transform = ModelTransform::of_record(doodad.position, doodad.angles, doodad.scale)};
}

PlacedModel to_placed_model(BuildingPlacement building) {
    const bool destructible = building.is_destructible();
    return {.kind = ModelKind::wmo,
            .model = std::move(building.model),
            .unique_id = building.unique_id,
            .transform = ModelTransform::of_record(building.position, building.angles),
            .bounds =
                CanonicalBox::spanning(to_canonical(building.bounds_low), to_canonical(building.bounds_high)),
            .doodad_set = building.doodad_set,
            .name_set = building.name_set,
            .destructible = destructible};
}

}  // namespace plumb
