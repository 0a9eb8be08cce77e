#include "plumb/audit/finding.h"

#include <array>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"

namespace plumb {
namespace {

constexpr std::array<RuleInfo, 12> rule_table{{
    {Rule::under_ground, "under-ground", Severity::error,
     "The position is under the floor that it belongs on."},
    {Rule::in_air, "in-air", Severity::error, "Something that cannot fly or hang is above its floor."},
    {Rule::no_ground, "no-ground", Severity::error, "There is no floor at all above or below the position."},
    {Rule::off_map, "off-map", Severity::error, "A coordinate is beyond the map's edge."},
    {Rule::unknown_map, "unknown-map", Severity::error, "The map is not in Map.dbc."},
    {Rule::swapped_axes, "swapped-axes", Severity::error,
     "The position is nowhere, but is on the ground with its axes put right."},
    {Rule::bad_facing, "bad-facing", Severity::error,
     "The facing is not in radians, or the rotation is no quaternion."},
    {Rule::duplicate, "duplicate", Severity::note, "The same thing is spawned twice in one spot."},
    {Rule::wrong_zone, "wrong-zone", Severity::note,
     "The stored zone or area is not the one at the position."},
    {Rule::trigger_loop, "trigger-loop", Severity::error,
     "A trigger's target lies in a trigger that leads back."},
    {Rule::dangling_link, "dangling-link", Severity::error, "The row names something that does not exist."},
    {Rule::no_graveyard, "no-graveyard", Severity::error,
     "A death where players arrive sends the ghost far away."},
}};

}  // namespace

std::span<const RuleInfo> audit_rules() { return rule_table; }

std::string_view name(Rule rule) { return rule_table.at(static_cast<std::size_t>(rule)).name; }
std::string_view name(Severity severity) { return severity == Severity::error ? "error" : "note"; }

Rule parse_rule(std::string_view text) {
    std::vector<std::string> names;
    for (const RuleInfo& info : rule_table) {
        if (name_key(info.name) == name_key(text)) return info.rule;
        names.emplace_back(info.name);
    }
    throw Error(fmt::format("there is no rule {}", in_quotes(text)),
                fmt::format("{}The rules are {}.", did_you_mean(text, names), fmt::join(names, ", ")));
}

std::string key_text(const Origin& row) {
    std::string text;
    for (std::size_t i = 0; i < row.key.size() && i < row.table->key_columns.size(); ++i) {
        text += fmt::format("{}{} {}", i > 0 ? ", " : "", row.table->key_columns[i], row.key[i]);
    }
    return text;
}

}  // namespace plumb
