/// Reads the tables in which every row is a position: paths, summons, dungeon teleports and landmarks.

#include "plumb/worlddb/internal/gathering.h"

namespace plumb::worlddb_detail {
namespace {

/// The thing that a dungeon teleport or a landmark belongs to.
Node owner_of_place(const TableReader& row, Thing thing) {
    if (thing == Thing::map) return {thing, row.id("map")};
    return {thing, row.id("id"), thing == Thing::quest_area ? row.id("part") : 0};
}

void read_path_point(Gathering& gathering, TableReader& row) {
    const Thing thing = row.table().owner;
    PathStep step{row.id("id"), row.id_or_zero("variant"), row.id("point")};
    if (row.has("spline")) step.variant = step.variant << 8U | row.id("spline");  // TrinityCore's are a byte.
    const Node path{thing, step.path};
    // Unlike in a script, 0, 0, 0 has no special meaning in a path: the creature walks there.
    const PathUse use{.runs_script = runs_script(row)};
    PointRow& point = gathering.add_point(row, PointPurpose::path_point, path);
    point.step = step;
    point.use = use;
    if (thing == Thing::template_path)
        gathering.starts.link({Thing::creature_template, step.path}, path, Shares::creature);
    link_path_point(gathering, row, path);
}

void read_summon(Gathering& gathering, TableReader& row) {
    if (row.table().owner == Thing::ai_summon) {
        if (has_position(row))
            gathering.add_point(row, PointPurpose::summoned_creature, {Thing::ai_summon, row.id("id")});
        return;
    }
    constexpr Thing summoners[] = {Thing::creature_template, Thing::object_template, Thing::map};
    const Node summoner{summoners[row.integer("type", 0, 2)], row.id("id")};
    gathering.add_summon(row, row.table().purpose, summoner, row.id("entry"));
}

void read_place(Gathering& gathering, TableReader& row) {
    if (!has_position(row)) return;
    const Node owner = owner_of_place(row, row.table().owner);
    PointRow& point = gathering.add_point(row, row.table().purpose, owner);
    if (owner.thing == Thing::dungeon) point.dungeon = owner.id;
}

}  // namespace

bool runs_script(const TableReader& row) {
    return row.bits("script") != 0 || row.bits("detour") != 0 || row.bits("spell") != 0;
}

void link_path_point(Gathering& gathering, const TableReader& row, Node path) {
    if (const std::uint32_t script = row.bits("script"); script != 0)
        gathering.starts.link(path, {Thing::path_script, script}, Shares::creature);
    if (const std::uint32_t detour = row.bits("detour"); detour != 0)
        gathering.starts.link(path, {Thing::shared_path, detour}, Shares::creature);
}

void read_points(Gathering& gathering) {
    gathering.each_row(TableKind::paths, [&](TableReader& row) { read_path_point(gathering, row); });
    gathering.each_row(TableKind::summons, [&](TableReader& row) { read_summon(gathering, row); });
    for (const TableKind kind : {TableKind::dungeon_teleports, TableKind::landmarks})
        gathering.each_row(kind, [&](TableReader& row) { read_place(gathering, row); });
}

}  // namespace plumb::worlddb_detail
