#include <algorithm>

#include <fmt/format.h>

#include "answer_json.h"
#include "commands.h"
#include "describe.h"
#include "output.h"
#include "plumb/coords/convert.h"
#include "plumb/notation/position_text.h"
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
        const World world(sources.require_data());
        const WorldMap& map = world.map(map_name);
        if (std::ranges::count(world.tables().absent, "WorldSafeLocs.dbc") > 0) {
            return sources.no_answer("the game data has no WorldSafeLocs.dbc");
        }
        const auto locations = map.safe_locations();
        if (sources.json()) {
            Json list = Json::array();
            for (const SafeLocation& location : locations) {
                list.push_back({{"id", location.id},
                                {"name", location.name},
                                {"position", json_of(to_server(location.position))}});
            }
            sources.print_result(
                {{"map", map_json(map)}, {"count", locations.size()}, {"safe_locations", list}});
            return Exit::done;
        }
        print_heading(fmt::format("{} safe location{} on {}{}", locations.size(),
                                  locations.size() == 1 ? "" : "s", map_text(map), sources.mark()));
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
