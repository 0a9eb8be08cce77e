#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include <fmt/format.h>

#include "plumb/audit/internal/rules.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"

namespace plumb {
namespace {

/// Spawns on these are in the axes of a ship, and not of the world.
std::set<MapId> transport_maps(const AuditContext& context) {
    std::set<MapId> maps;
    for (const auto& [entry, object] : context.db.object_templates) {
        if (object.transport_map) maps.insert(*object.transport_map);
    }
    for (const MapRow& row : context.world.tables().maps) {
        if (to_lower(row.directory).starts_with("transport")) maps.insert(row.id);
    }
    return maps;
}

void check_facing(const AuditContext& context, Subject& subject) {
    // A full turn, and what rounding adds to it.
    if (subject.facing && std::abs(subject.facing->radians()) > 2 * std::numbers::pi + 0.01) {
        const double facing = subject.facing->radians();
        subject.report(Rule::bad_facing,
                       std::abs(facing) > 4 * std::numbers::pi ? Severity::error : Severity::note,
                       fmt::format("the facing is {:g}, which is more than a full turn in radians", facing));
        return;
    }
    if (subject.kind() != TableKind::game_objects) return;
    const auto& rotation = context.db.game_objects[subject.index].rotation;
    if (!rotation) return;
    const auto [x, y, z, w] = *rotation;
    const double length = std::sqrt(x * x + y * y + z * z + w * w);
    if (std::abs(length - 1) <= 0.02) return;
    subject.report(
        Rule::bad_facing, Severity::note,
        fmt::format("the rotation {:g}, {:g}, {:g}, {:g} is no quaternion: its length is {:.3g}, not 1", x, y,
                    z, w, length));
}

}  // namespace

void check_numbers(const AuditContext& context, std::span<Subject> subjects) {
    const std::set<MapId> transports = transport_maps(context);
    std::map<MapId, bool> exists;
    for (Subject& subject : subjects) {
        if (!subject.selected) continue;
        check_facing(context, subject);
        if (subject.position && !is_valid(*subject.position)) {
            subject.report(Rule::off_map, Severity::error, "a coordinate is beyond the edge of the map");
            if (!context.wants(Rule::off_map) && context.wants_ground())
                subject.cannot_judge("it is off the map");
            subject.stands = false;
        }
        if (!subject.map) {
            if (subject.stands && context.wants_ground())
                subject.cannot_judge("no creature that follows the path gives its map");
            subject.stands = false;
            continue;
        }
        const auto [known, is_new] = exists.try_emplace(*subject.map);
        if (is_new) known->second = context.world.find_map(*subject.map) != nullptr;
        if (transports.contains(*subject.map)) {
            subject.stands = false;
        } else if (!known->second) {
            subject.report(Rule::unknown_map, Severity::error,
                           fmt::format("map {} is not in Map.dbc", number(*subject.map)));
            if (!context.wants(Rule::unknown_map)) subject.cannot_judge("its map is not in Map.dbc");
            subject.stands = false;
        } else if (context.world.tables().maps.empty() && context.wants(Rule::unknown_map) &&
                   !context.wants_ground()) {
            subject.cannot_judge("there is no Map.dbc");
        }
    }
}

}  // namespace plumb
