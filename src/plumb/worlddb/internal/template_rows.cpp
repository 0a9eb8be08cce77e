/// Reads the templates of creatures and game objects.

#include <algorithm>
#include <utility>

#include "plumb/worlddb/internal/gathering.h"

namespace plumb::worlddb_detail {
namespace {

/// What AzerothCore and TrinityCore assume where `creature_template_movement` is silent.
Movement with_defaults(Movement movement) {
    return {movement.walks.value_or(true), movement.swims.value_or(true), movement.flies.value_or(false),
            movement.hovers.value_or(false)};
}

void add_display(CreatureTemplate& kind, std::uint32_t display) {
    if (display != 0 && std::ranges::count(kind.display_ids, display) == 0)
        kind.display_ids.push_back(display);
}

CreatureTemplate creature_template_in(const TableReader& row) {
    enum : std::uint32_t { ground = 1, water = 2, air = 4, invisible = 0x80, floating = 0x2000'0000 };
    CreatureTemplate kind{.name = row.text("name")};
    if (const auto habitat = row.id_if_set("habitat")) {
        kind.movement = {(*habitat & ground) != 0, (*habitat & water) != 0, (*habitat & air) != 0};
    }
    if ((row.bits("static_flags") & floating) != 0) kind.movement.flies = true;
    if (const auto flags = row.id_if_set("flags")) kind.invisible_helper = (*flags & invisible) != 0;
    constexpr std::uint32_t quest_giver_flag = 2;
    kind.gives_quests = (row.bits("services") & quest_giver_flag) != 0;
    for (const std::string_view field : {"display1", "display2", "display3", "display4"})
        add_display(kind, row.bits(field));
    return kind;
}

void read_creature_templates(Gathering& gathering) {
    auto& templates = gathering.db.creature_templates;
    gathering.each_row(TableKind::creature_templates, [&](const TableReader& row) {
        const std::uint32_t entry = row.id("id");
        templates.insert_or_assign(entry, creature_template_in(row));
        if (const std::uint32_t menu = row.bits("menu"); menu != 0)
            gathering.starts.link({Thing::creature_template, entry}, {Thing::gossip_menu, menu},
                                  Shares::creature);
    });
    constexpr std::string_view movements = "creature_template_movement";
    gathering.each_row(movements, [&](const TableReader& row) {
        const Movement movement = with_defaults(movement_in(row));
        templates[row.id("id")].movement = movement;
    });
    if (gathering.has_whole(movements)) {
        for (auto& [entry, kind] : templates) kind.movement = with_defaults(kind.movement);
    }
    gathering.each_row("creature_template_model", [&](const TableReader& row) {
        if (const auto found = templates.find(row.id("id")); found != templates.end())
            add_display(found->second, row.id("display"));
    });
}

enum ObjectType : std::uint8_t {
    door = 0,
    button = 1,
    quest_giver = 2,
    chest = 3,
    goober = 10,
    camera = 13,
    ship = 15
};

/// A `data` field of one type of game object that starts something.
struct ObjectLink {
    ObjectType type;
    std::string_view field;
    Thing started;
};
constexpr ObjectLink object_links[] = {{quest_giver, "data3", Thing::gossip_menu},
                                       {chest, "data6", Thing::event_script},
                                       {goober, "data2", Thing::event_script},
                                       {goober, "data19", Thing::gossip_menu},
                                       {camera, "data2", Thing::event_script}};

void read_object_templates(Gathering& gathering) {
    gathering.each_row(TableKind::object_templates, [&](const TableReader& row) {
        const std::uint32_t entry = row.id("id");
        ObjectTemplate kind{
            .name = row.text("name"), .type = row.id("type"), .display_id = row.bits("display")};
        if (row.is_set("size")) kind.size = row.real("size");
        if (kind.type == ship) kind.transport_map = unless_zero<MapId>(row.id_if_set("data6"));
        if (kind.type == door || kind.type == button) kind.starts_open = row.bits("data0") != 0;
        for (const auto& [type, field, started] : object_links) {
            if (type == kind.type && row.bits(field) != 0)
                gathering.starts.link({Thing::object_template, entry}, {started, row.bits(field)},
                                      Shares::map);
        }
        gathering.db.object_templates.insert_or_assign(entry, std::move(kind));
    });
}

}  // namespace

void read_templates(Gathering& gathering) {
    read_creature_templates(gathering);
    read_object_templates(gathering);
}

}  // namespace plumb::worlddb_detail
