#include "plumb/report/internal/json_parts.h"

#include "plumb/base/escape.h"
#include "plumb/coords/convert.h"
#include "plumb/notation/position_json.h"

namespace plumb::report_detail {

std::string document(const Json& json) {
    return printable_json(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json or_null(const std::string& name) { return name.empty() ? Json() : Json(name); }

Json position_part(const AnyPosition& position) {
    Json part = Json::parse(to_json(position));
    // Parsing makes an integer of a whole coordinate, and a reader with types expects a real number.
    for (const char* axis : {"x", "y", "z"}) {
        Json& value = part[axis];
        const bool is_negative_zero = value.type() == Json::value_t::number_integer && value == 0;
        value = is_negative_zero ? -0.0 : value.get<double>();
    }
    return part;
}

Json area_part(const Area& area) { return {{"id", number(area.id)}, {"name", or_null(area.name)}}; }

Json map_part(const WorldMap& map) {
    return {{"id", map.id() ? Json(number(*map.id())) : Json()},
            {"directory", or_null(map.directory())},
            {"name", map.row() != nullptr ? or_null(map.row()->name) : Json()}};
}

Json map_part(const World& world, MapId id) {
    const WorldMap* map = world.find_map(id);
    return map != nullptr ? map_part(*map)
                          : Json{{"id", number(id)}, {"directory", Json()}, {"name", Json()}};
}

Json location_part(const World& world, const Location& location) {
    return {{"map", map_part(world, location.map)},
            {"position", position_part(location.position)},
            {"facing", location.facing.radians()}};
}

Json footing_part(const Footing& footing) {
    const auto& nearest = footing.nearest;
    return {{"walkable", or_null(footing.walkable)},
            {"slope", or_null(footing.slope)},
            {"nearest_walkable", nearest ? Json{{"position", position_part(to_server(nearest->position))},
                                                {"surface", name(nearest->surface)}}
                                         : Json()},
            {"mesh", name(footing.mesh)},
            {"problems", footing.problems}};
}

}  // namespace plumb::report_detail
