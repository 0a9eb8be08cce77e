#include <algorithm>

#include <fmt/format.h>

#include "commands.h"
#include "output.h"
#include "plumb/notation/position_text.h"
#include "plumb/report/json.h"
#include "plumb/travel/pasted_place.h"
#include "sources.h"

namespace plumb::cli {
namespace {

struct SafelocsCommand {
    std::string map_name;
    Sources sources;

    void declare(Command& command) {
        command.required("--map MAP", map_name, "A map's id, directory or name");
        sources.declare(command);
        command.examples({"plumb safelocs --map Azeroth --demo"});
    }

    [[nodiscard]] Exit run() const {
        const World world = sources.require_world();
        const WorldMap& map = world.map(map_name);
        if (std::ranges::count(world.tables().absent, "WorldSafeLocs.dbc") > 0) {
            return sources.no_answer("the game data has no WorldSafeLocs.dbc");
        }
        const auto locations = map.safe_locations();
        if (sources.json()) {
            sources.print_result(safe_locations_json(map));
            return Exit::done;
        }
        print_heading(fmt::format("{} safe location{} on {}{}", locations.size(),
                                  locations.size() == 1 ? "" : "s", map_label(map), sources.mark()));
        std::vector<std::vector<std::string>> rows{{"id", "position", "name"}};
        for (const SafeLocation& location : locations) {
            rows.push_back({std::to_string(location.id), to_text(location.position), location.name});
        }
        if (!locations.empty()) print_table(rows);
        return Exit::done;
    }
};

}  // namespace

void add_safelocs(Command& root) { root.add<SafelocsCommand>("safelocs", "All of a map's safe locations"); }

}  // namespace plumb::cli
