#include <fmt/format.h>

#include "answer_json.h"
#include "commands.h"
#include "describe.h"
#include "input.h"
#include "output.h"
#include "plumb/base/text.h"
#include "plumb/travel/places.h"
#include "sources.h"

namespace plumb::cli {
namespace {

struct WarpCommand {
    std::vector<std::string> words;
    std::optional<std::string> map;
    Sources sources;

    void declare(Command& command) {
        command.required_rest("NAME", words,
                              "A place's name, a part of it, or a reference such as safeloc:4");
        command.optional("--map MAP", map, "Look on this map only");
        sources.declare_with_db(command);
        command.examples({"plumb warp stormwind --demo", "plumb warp valley of trials --demo --json"});
    }

    [[nodiscard]] Exit run() const {
        const std::string text = joined(words);
        if (name_key(text).empty()) throw Error("NAME is required", "See `plumb warp --help`.");
        const World world = sources.open_world();
        const Places places(world.tables(), sources.open_db());
        if (places.all().empty()) {
            throw Error("no named place is known",
                        "Give a server's tables with --db, or game data with safe locations.");
        }
        const auto found =
            places.find(text, map ? std::optional(world.map(*map).require_id()) : std::nullopt);
        if (found.empty()) return sources.no_answer(places.explain(text, found));
        if (found.size() > 1) return list_choices(world, text, found);
        print_arrival(sources, world, *found.front(), "", false);
        return Exit::done;
    }

    [[nodiscard]] Exit list_choices(const World& world, const std::string& text,
                                    const std::vector<const NamedPlace*>& found) const {
        print_note(fmt::format("{} matches {} places; give a whole name, or a reference{}", in_quotes(text),
                               found.size(), sources.mark()));
        Json choices = Json::array();
        std::vector<std::vector<std::string>> rows{{"reference", "map", "position", "name"}};
        for (const NamedPlace* place : found) {
            choices.push_back(place_json(*place));
            choices.back().update(location_json(world, place->location));
            rows.push_back({reference(*place), std::to_string(number(place->location.map)),
                            rough_text(place->location.position), place->name});
        }
        sources.json() ? sources.print_result({{"choices", choices}}) : print_table(rows);
        return Exit::no_answer;
    }
};

}  // namespace

void add_warp(Command& root) { root.add<WarpCommand>("warp", "Where a teleport to a named place lands"); }

}  // namespace plumb::cli
