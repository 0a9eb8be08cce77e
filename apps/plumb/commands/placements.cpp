#include <algorithm>
#include <iterator>

#include "commands.h"
#include "input.h"
#include "output.h"
#include "plumb/report/json.h"
#include "plumb/report/tables.h"
#include "sources.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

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
        const World world = sources.require_world();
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
            sources.print_result(placements_json(instances, space));
        } else {
            sources.note_if_synthetic();
            print_table(placements_table(instances, space));
        }
        return Exit::done;
    }
};

}  // namespace

void add_placements(Command& root) {
    root.add<PlacementsCommand>("placements", "The models on a tile, with their rotations in any space");
}

}  // namespace plumb::cli
