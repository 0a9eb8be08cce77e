#include "describe.h"

#include <fmt/format.h>

#include "answer_json.h"
#include "output.h"
#include "plumb/coords/convert.h"
#include "plumb/notation/position_text.h"
#include "warnings.h"

namespace plumb::cli {

std::string map_text(const WorldMap& map) {
    if (!map.id()) return map.directory();
    if (map.row() == nullptr) return fmt::format("map {}", number(*map.id()));
    const std::string& title = map.row()->name;
    const bool adds_something = !title.empty() && title != map.directory();
    return fmt::format("{} (id {}{})", map.directory(), number(*map.id()),
                       adds_something ? ", " + title : "");
}

std::string area_text(const Area& area) {
    return area.name.empty() ? std::to_string(number(area.id))
                             : fmt::format("{} ({})", area.name, number(area.id));
}

std::string ground_text(const Ground& ground) {
    if (ground.ground_z) return fmt::format("{:.3f}", *ground.ground_z);
    if (!ground.no_ground) return "one of several floors: give a height to choose";
    return fmt::format("none ({})", name(*ground.no_ground));
}

std::string rough_text(ServerPosition position) {
    return fmt::format("{:.1f} {:.1f}", position.x(), position.y());
}

void print_region(const std::optional<Region>& region) {
    if (!region) return;
    if (region->zone) {
        const auto& percent = region->percent;
        print_field("zone",
                    area_text(*region->zone) +
                        (percent ? fmt::format(" at {:.2f}, {:.2f}", percent->x(), percent->y()) : ""));
    }
    if (!region->zone || region->zone->id != region->area.id) print_field("area", area_text(region->area));
}

void print_arrival(const Sources& sources, const World& world, const NamedPlace& place, std::string_view lead,
                   bool fallback) {
    const WorldMap* map = world.find_map(place.location.map);
    if (map == nullptr) {
        throw Error(fmt::format("{} ({}) is on map {}, which Map.dbc lacks", place.name, reference(place),
                                number(place.location.map)),
                    "Use game data of the version that these tables are for.");
    }
    const Landing landing = land(*map, place.location.position, place.location.facing);
    const auto region = map->region_at(to_canonical(landing.position));
    note_height(world, landing);
    if (sources.json()) {
        Json result = place_json(place);
        result.update(landing_json(landing));
        result.update({{"zone", zone_json(region)}, {"fallback", fallback}});
        sources.print_result(result);
        return;
    }
    print_heading(fmt::format("{}{} on {} at {}{}", lead, place.name, map_text(*map),
                              rough_text(landing.position), sources.mark()));
    print_region(region);
    print_landing(world, landing);
    print_field("source", reference(place));
}

void print_landing(const World& world, const Landing& landing) {
    print_field("ground", world.data() != nullptr ? ground_text(landing.ground) : "unknown");
    print_field("facing", fmt::format("{:g}", landing.facing.radians()));
    for (const Space space : all_spaces) {
        print_field(name(space), to_text(to_space(to_canonical(landing.position), space)));
    }
    if (const auto id = landing.map->id())
        print_field("in game", go_command(*id, landing.position, landing.facing));
}

}  // namespace plumb::cli
