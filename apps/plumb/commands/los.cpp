#include <fmt/format.h>

#include "commands.h"
#include "output.h"
#include "place.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/notation/position_text.h"
#include "plumb/report/json.h"
#include "plumb/travel/game_objects.h"
#include "sources.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

struct LosCommand {
    std::vector<std::string> words;
    PlaceOptions place_options;
    bool with_objects = false;
    Sources sources;

    void declare(Command& command) {
        command.required_rest("FROM_TO", words, "X Y Z X Y Z, or two pasted positions, each in quotes");
        place_options.declare(command);
        command.flag("--objects", with_objects, "The game objects of --db collide too, such as closed doors");
        sources.declare_with_db(command);
        command.examples({"plumb los --map 0 -8949.95 -132.493 85.5 -8930 -130 85.5 --demo",
                          "plumb los --map 34 60 0 -16 80 0 -16 --objects --demo"});
    }

    [[nodiscard]] Exit run() const {
        if (words.size() != 2 && words.size() != 6) {
            throw Error("a line needs two positions",
                        "Give X Y Z X Y Z, or two pasted positions, each in quotes.");
        }
        if (sources.has_db_option() && !with_objects)
            throw Error("--db has no effect without --objects", "Give --objects too, or leave --db out.");
        const World world = sources.require_world();
        const auto [from, to] = place_options.read_ends(world, words);
        for (const Place& end : {from, to}) {
            if (!end.z) throw Error("a position has no height", "Give X Y Z for each end.");
            if (!is_valid(to_server(end.point.at_height(*end.z)))) {
                return sources.no_answer(to_text(end.point.at_height(*end.z)) + " is off the map");
            }
        }
        const CanonicalPosition start = from.point.at_height(*from.z);
        const Sight sight = look(world, *from.map, {start, to.point.at_height(*to.z)});
        print_model_problems(world);
        print(start, sight);
        return Exit::done;
    }

    [[nodiscard]] Sight look(const World& world, const WorldMap& map, SightLine line) const {
        if (!with_objects) return map.line_of_sight(line.from, line.to);
        const WorldDb db = sources.open_db_with_objects();
        return GameObjects(world, db).map_with_objects(map.require_id()).line_of_sight(line.from, line.to);
    }

    void print(CanonicalPosition start, const Sight& sight) const {
        if (sources.json()) return sources.print_result(sight_json(start, sight));
        print_heading(fmt::format("{}{}", sight.hit ? "Blocked" : "Clear", sources.mark()));
        if (sight.hit)
            print_field("hit", fmt::format("{}, after {:.2f} yards", to_text(*sight.hit),
                                           distance(start, *sight.hit)));
        if (sight.incomplete) {
            print_field("incomplete", fmt::format("the line passes buildings{} or tiles that are unknown",
                                                  with_objects ? ", game objects" : ""));
        }
    }
};

}  // namespace

void add_los(Command& root) {
    root.add<LosCommand>("los", "Whether one position can see another, and what is in the way");
}

}  // namespace plumb::cli
