#include "describe.h"

#include <fmt/format.h>

#include "output.h"
#include "plumb/coords/convert.h"
#include "plumb/notation/position_text.h"

namespace plumb::cli {

Json or_null(const std::string& name) { return name.empty() ? Json() : Json(name); }

Json map_json(const WorldMap& map) {
    return {{"id", map.id() ? Json(number(*map.id())) : Json()},
            {"directory", or_null(map.directory())},
            {"name", map.row() != nullptr ? or_null(map.row()->name) : Json()}};
}

Json area_json(const Area& area) { return {{"id", number(area.id)}, {"name", or_null(area.name)}}; }

Json zone_json(const std::optional<Region>& region) {
    if (!region || !region->zone) return {};
    Json zone = area_json(*region->zone);
    zone["x"] = region->percent ? Json(region->percent->x()) : Json();
    zone["y"] = region->percent ? Json(region->percent->y()) : Json();
    return zone;
}

Json landing_json(const Landing& landing) {
    Json spaces;
    for (const Space space : all_spaces) {
        spaces[std::string(name(space))] = json_of(to_space(to_canonical(landing.position), space));
    }
    return {{"map", map_json(*landing.map)},
            {"position", json_of(landing.position)},
            {"facing", landing.facing.radians()},
            {"spaces", spaces},
            {"ground_z", or_null(landing.ground.ground_z)},
            {"terrain_z", or_null(landing.ground.terrain_z)},
            {"stored_z", landing.stored_z},
            {"on_floor", landing.on_floor},
            {"indoors", or_null(landing.ground.indoors)},
            {"incomplete", landing.ground.incomplete}};
}

Json place_json(const NamedPlace& place) {
    return {{"id", place.id}, {"name", place.name}, {"source", name(place.source)}};
}

Json map_json(const World& world, MapId id) {
    const WorldMap* map = world.find_map(id);
    return map != nullptr ? map_json(*map)
                          : Json{{"id", number(id)}, {"directory", Json()}, {"name", Json()}};
}

Json location_json(const World& world, const Location& location) {
    return {{"map", map_json(world, location.map)},
            {"position", json_of(location.position)},
            {"facing", location.facing.radians()}};
}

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
    print_landing(landing);
    print_field("source", reference(place));
}

void print_model_problems(const World& world) {
    std::vector<std::string> missing;
    for (const auto& [model, damage] : world.take_model_problems()) {
        damage ? print_warning(*damage + "; answers inside its bounds are incomplete")
               : missing.push_back(model);
    }
    if (missing.empty()) return;
    print_warning(missing.size() == 1
                      ? fmt::format("the model {} is missing; answers inside its bounds are incomplete",
                                    missing.front())
                      : fmt::format("{} models are missing; answers inside their bounds are incomplete: {}",
                                    missing.size(), fmt::join(missing, ", ")));
}

void note_height(const World& world, const Landing& landing) {
    print_model_problems(world);
    if (world.data() == nullptr) {
        print_note("kept the stored height: the ground is unknown without --client, --server-data or --demo");
    } else if (const auto note = height_note(landing)) {
        print_note(*note);
    }
}

void print_landing(const Landing& landing) {
    print_field("ground", ground_text(landing.ground));
    print_field("facing", fmt::format("{:g}", landing.facing.radians()));
    for (const Space space : all_spaces) {
        print_field(name(space), to_text(to_space(to_canonical(landing.position), space)));
    }
    if (const auto id = landing.map->id())
        print_field("in game", go_command(*id, landing.position, landing.facing));
}

}  // namespace plumb::cli
