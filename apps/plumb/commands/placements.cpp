#include <fmt/format.h>

#include "commands.h"
#include "input.h"
#include "output.h"
#include "plumb/notation/position_text.h"
#include "sources.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

std::string_view kind_name(ModelKind kind) { return kind == ModelKind::wmo ? "wmo" : "m2"; }

/// Calls `use` with the conversion to `space`, as a function that returns that space's own type.
template <class Use>
auto with_conversion(Space space, const Use& use) {
    return std::visit(
        [&]<class Target>(Target) {
            return use([space](CanonicalPosition p) { return std::get<Target>(to_space(p, space)); });
        },
        to_space(CanonicalPosition(0, 0, 0), space));
}

Quaternion rotation_of(const ModelInstance& instance, Space space) {
    return with_conversion(space,
                           [&](auto convert) { return instance.placed.transform.rotation_in(convert); });
}

template <class In>
Json box_json(Position<In> a, Position<In> b) {
    const Box<In> box = Box<In>::spanning(a, b);
    return {{"min", json_of(box.min)}, {"max", json_of(box.max)}};
}

Json instance_json(const ModelInstance& instance, Space space) {
    const auto& [placed, model, bounds, inner] = instance;
    const auto [x, y, z, w] = rotation_of(instance, space);
    const auto converted = [&](auto convert) {
        return box_json(convert(instance.bounds->min), convert(instance.bounds->max));
    };
    return {{"kind", kind_name(placed.kind)},
            {"model", placed.model},
            {"id", placed.unique_id},
            {"position", json_of(to_space(placed.transform.position(), space))},
            {"rotation", {{"x", x}, {"y", y}, {"z", z}, {"w", w}}},
            {"scale", placed.transform.scale()},
            {"bounds", bounds ? with_conversion(space, converted) : Json()},
            {"inner", inner},
            {"missing", model == nullptr}};
}

std::vector<std::string> instance_cells(const ModelInstance& instance, Space space) {
    const PlacedModel& placed = instance.placed;
    const auto [x, y, z, w] = rotation_of(instance, space);
    return {std::string(kind_name(placed.kind)), to_text(to_space(placed.transform.position(), space)),
            fmt::format("{:.4f} {:.4f} {:.4f} {:.4f}", x, y, z, w),
            fmt::format("{:.3g}", placed.transform.scale()),
            placed.model + (instance.model ? "" : " (missing)")};
}

struct PlacementsCommand {
    std::string tile_x;
    std::string tile_y;
    std::string map_name;
    std::optional<std::string> space_name;
    bool with_inner = false;
    Sources sources;

    void declare(Command& command) {
        command.required("TX", tile_x, "The tile's x, which grows east");
        command.required("TY", tile_y, "Its y, which grows south");
        command.required("--map MAP", map_name, "A map's id, directory or name");
        command.optional("--space SPACE", space_name,
                         "The space of positions, rotations and bounds. Default: server");
        command.flag("--inner", with_inner, "Also list the doodads inside each building");
        sources.declare(command);
        command.examples({"plumb placements --map 0 31 49 --space godot --demo"});
    }

    [[nodiscard]] Exit run() const {
        const Tile tile(static_cast<int>(parse_whole(tile_x, "TX", 0, tiles_per_map - 1)),
                        static_cast<int>(parse_whole(tile_y, "TY", 0, tiles_per_map - 1)));
        const Space space = space_name ? parse_space(*space_name) : Space::server;
        const World world(sources.require_data());
        const WorldMap& map = world.map(map_name);
        std::vector<ModelInstance> instances = map.own_models();
        const auto contents = map.contents(tile);
        if (instances.empty() && !contents->models) {
            return sources.no_answer(
                "this tile's models are unknown: its file, or the server's vmaps/, is absent");
        }
        std::ranges::move(map.models_on(tile), std::back_inserter(instances));
        if (instances.empty() && !contents->terrain) return sources.no_answer("the map has no such tile");
        if (!with_inner)
            std::erase_if(instances, [](const ModelInstance& instance) { return instance.inner; });
        print_model_problems(world);

        if (sources.json()) {
            Json list = Json::array();
            for (const ModelInstance& instance : instances) list.push_back(instance_json(instance, space));
            sources.print_result(list);
            return Exit::done;
        }
        std::vector<std::vector<std::string>> rows{
            {"kind", fmt::format("{} position", name(space)), "rotation x y z w", "scale", "model"}};
        for (const ModelInstance& instance : instances) rows.push_back(instance_cells(instance, space));
        sources.note_if_synthetic();
        print_table(rows);
        return Exit::done;
    }
};

}  // namespace

void add_placements(Command& root) {
    root.add<PlacementsCommand>("placements", "The models on a tile, with their rotations in any space");
}

}  // namespace plumb::cli
