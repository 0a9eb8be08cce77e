#include "plumb/audit/internal/subject.h"

#include <map>
#include <set>

#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/formats/dungeon_finder.h"

namespace plumb::audit_detail {
namespace {

Subject with_habits(Subject subject, const Habits& habits) {
    subject.habits = habits;
    return subject;
}

template <class Templates>
std::string_view name_among(const Templates& templates, const Subject& subject) {
    for (const std::uint32_t entry : subject.entries) {
        const auto found = templates.find(entry);
        if (found != templates.end() && !found->second.name.empty()) return found->second.name;
    }
    return subject.name;
}

template <class Row>
Subject located(const Row& row, Thing thing) {
    Subject subject{.row = &row.origin,
                    .thing = thing,
                    .map = row.location.map,
                    .position = row.location.position,
                    .facing = row.location.facing};
    if constexpr (requires { row.name; }) subject.name = row.name;
    if constexpr (requires { row.zone; }) subject.stored_zone = row.zone;
    if constexpr (requires { row.area; }) subject.stored_area = row.area;
    if constexpr (requires { row.recorded; }) subject.recorded = row.recorded;
    if constexpr (requires { row.presence; }) {
        subject.entries = row.entries;
        subject.presence = row.presence.get();
        subject.disabled = row.disabled;
    }
    return subject;
}

Subject waypoint_subject(const WaypointRow& row, const WorldDb& db) {
    Subject subject{.row = &row.origin,
                    .thing = Thing::passing_creature,
                    .map = row.map,
                    .maps = row.maps,
                    .position = row.position,
                    .recorded = row.recorded};
    const auto walker =
        std::ranges::lower_bound(db.creatures, row.creature.value_or(0), {}, &CreatureRow::guid);
    const bool is_known = walker != db.creatures.end() && walker->guid == row.creature;
    subject.entries = row.entries.empty() && is_known ? walker->entries : row.entries;
    return with_habits(subject,
                       creature_habits(db, subject.entries, is_known ? walker->movement : Movement{}));
}

Thing thing_of(PointPurpose purpose) {
    switch (purpose) {
        case PointPurpose::path_point:
        case PointPurpose::creature_move:
        case PointPurpose::creature_jump: return Thing::passing_creature;
        case PointPurpose::summoned_creature: return Thing::creature;
        case PointPurpose::summoned_object: return Thing::object;
        case PointPurpose::player_teleport: return Thing::player;
        case PointPurpose::aim:
        case PointPurpose::marker: break;
    }
    return Thing::nothing;
}

Subject point_subject(const PointRow& row, const WorldDb& db,
                      const std::map<std::uint32_t, MapId>& dungeon_maps) {
    Subject subject{.row = &row.origin,
                    .thing = thing_of(row.purpose),
                    .name = row.name,
                    .maps = row.maps,
                    .position = row.position,
                    .facing = row.facing,
                    .recorded = row.recorded};
    if (row.dungeon && dungeon_maps.contains(*row.dungeon)) subject.map = dungeon_maps.at(*row.dungeon);
    if (subject.thing == Thing::player || subject.thing == Thing::nothing) return subject;
    subject.entries = row.entries;
    return with_habits(subject, subject.thing == Thing::object
                                    ? object_habits(db, row.entries)
                                    : creature_habits(db, row.entries, row.movement));
}

std::map<std::uint32_t, MapId> dungeon_maps_for(const Sources& sources) {
    const bool is_needed =
        std::ranges::any_of(sources.db.points, [](const PointRow& row) { return row.dungeon.has_value(); });
    const auto file = is_needed && sources.world.data() != nullptr
                          ? sources.world.data()->read_table("LFGDungeons.dbc")
                          : std::nullopt;
    return file ? parse_dungeon_maps(Dbc(file->bytes, file->name)) : std::map<std::uint32_t, MapId>{};
}

class Gatherer {
public:
    explicit Gatherer(const Sources& sources)
        : sources_(sources), db_(sources.db), options_(sources.options), subjects_(sources.db) {
        for (const MapRow& row : sources.world.tables().maps) {
            if (to_lower(row.directory).starts_with("transport")) sites_[row.id] = Site::transport;
        }
        for (const auto& [entry, object] : db_.object_templates) {
            if (object.transport_map) sites_[*object.transport_map] = Site::transport;
        }
    }

    Subjects gather() && {
        const auto arrival = [](const auto& row) { return located(row, Thing::player); };
        add_rows(db_.starts, arrival);
        add_rows(db_.teleports, arrival);
        add_rows(db_.trigger_targets, arrival);
        add_rows(db_.graveyards, arrival);
        add_rows(db_.spell_targets,
                 [](const SpellTargetRow& row) { return located(row, Thing::spell_target); });
        add_rows(db_.creatures, [&](const CreatureRow& row) {
            return with_habits(located(row, Thing::creature),
                               creature_habits(db_, row.entries, row.movement));
        });
        add_rows(db_.game_objects, [&](const GameObjectRow& row) {
            return with_habits(located(row, Thing::object), object_habits(db_, row.entries));
        });
        add_rows(db_.waypoints, [&](const WaypointRow& row) { return waypoint_subject(row, db_); });
        const auto dungeon_maps = dungeon_maps_for(sources_);
        add_rows(db_.points, [&](const PointRow& row) { return point_subject(row, db_, dungeon_maps); });
        add_rows(db_.triggers, [](const TriggerVolumeRow& row) {
            return Subject{.row = &row.origin, .map = row.centre.map, .position = row.centre.position};
        });
        add_rows(db_.graveyard_links, [](const GraveyardLinkRow& row) {
            return Subject{.row = &row.origin, .map = row.map, .stored_zone = row.area};
        });
        add_rows(db_.entrances,
                 [](const EntranceRow& row) { return Subject{.row = &row.origin, .map = row.map}; });
        add_rows(db_.refused_sql, [](const RefusedSql& sql) {
            return Subject{.row = &sql.origin, .thing = Thing::refused_sql};
        });
        add_client_graveyards();
        add_unlinked_zones();
        return std::move(subjects_);
    }

private:
    Site site_of(MapId map) {
        const auto [site, is_new] = sites_.try_emplace(map);
        if (is_new)
            site->second = sources_.world.find_map(map) != nullptr ? Site::known_map : Site::unknown_map;
        return site->second;
    }

    [[nodiscard]] bool is_wanted(MapId map) const {
        return options_.maps.empty() || std::ranges::count(options_.maps, map) > 0;
    }
    [[nodiscard]] bool is_picked(const Origin& row) const {
        return !options_.row_filter || options_.row_filter(row);
    }

    void add(Subject subject) {
        const bool is_mapless = !subject.map && subject.maps.empty() && subject.stands();
        if (is_mapless && options_.assume_maps && !options_.maps.empty()) {
            subject.maps = options_.maps;
            subject.map_assumed = true;
        }
        if (!subject.map && !subject.maps.empty()) {
            const auto exists = std::ranges::find_if(
                subject.maps, [&](MapId map) { return site_of(map) != Site::unknown_map; });
            subject.map = exists != subject.maps.end() ? *exists : subject.maps.front();
        }
        if (subject.map) subject.site = site_of(*subject.map);
        // A refused statement may hold rows of any map, and a row that nothing places may be on any.
        const bool on_wanted_map =
            options_.maps.empty() || subject.thing == Thing::refused_sql || is_mapless ||
            (subject.map && is_wanted(*subject.map)) ||
            std::ranges::any_of(subject.maps, [&](MapId map) { return is_wanted(map); });
        subject.selected = on_wanted_map && is_picked(*subject.row);
        subjects_.add(subject);
    }

    template <class Rows, class ToSubject>
    void add_rows(const Rows& rows, const ToSubject& to_subject) {
        for (const auto& row : rows) {
            Subject subject = to_subject(row);
            subject.index = &row - rows.data();
            add(subject);
        }
    }

    const Origin* keyed(Origin origin, std::uint32_t key) {
        origin.key = {key};
        return subjects_.keep(std::move(origin));
    }

    /// The graveyards that links name, where the server takes them from the client's table.
    void add_client_graveyards() {
        if (!db_.graveyards.empty() && db_.has_whole(TableKind::graveyards)) return;
        std::set<std::uint32_t> linked;
        for (const GraveyardLinkRow& link : db_.graveyard_links) linked.insert(link.graveyard);
        for (const GraveyardRow& row : db_.graveyards) linked.erase(row.id);
        const Origin table{std::make_shared<const std::string>("WorldSafeLocs.dbc"), 0,
                           std::make_shared<const StoredTable>(
                               StoredTable{TableKind::graveyards, "WorldSafeLocs", {"id"}, "", true})};
        for (const SafeLocation& place : sources_.world.tables().safe_locations) {
            if (!linked.contains(place.id)) continue;
            add({.row = keyed(table, place.id),
                 .thing = Thing::player,
                 .name = place.name,
                 .map = place.map,
                 .position = to_server(place.position)});
        }
    }

    void add_unlinked_zones() {
        if (!sources_.wants(Rule::no_graveyard) || db_.graveyard_links.empty() ||
            !db_.has_whole(TableKind::graveyard_links))
            return;
        const Origin& a_link = db_.graveyard_links.front().origin;
        const Origin table{a_link.file, 0,
                           std::make_shared<const StoredTable>(StoredTable{
                               TableKind::graveyard_links, a_link.table->name, {"zone"}, "", true})};
        if (!is_picked(table)) return;
        for (const auto& [zone, position] : spots_of_unlinked_zones(sources_)) {
            add({.row = keyed(table, number(zone->id)),
                 .thing = Thing::zone,
                 .name = zone->name,
                 .map = zone->map,
                 .position = position ? std::optional(to_server(*position)) : std::nullopt,
                 .stored_zone = zone->id});
        }
    }

    const Sources& sources_;
    const WorldDb& db_;
    const AuditOptions& options_;
    std::map<MapId, Site> sites_;
    Subjects subjects_;
};

}  // namespace

bool Subject::is_off_map() const { return position && !is_valid(*position); }

std::string_view name_of(const WorldDb& db, const Subject& subject) {
    return subject.thing == Thing::object ? name_among(db.object_templates, subject)
                                          : name_among(db.creature_templates, subject);
}

void Subjects::add(const Subject& subject) {
    if (subject.presence == nullptr) {
        others_.push_back(subject);
        return;
    }
    first_spawn_ = others_.size();
    spawns_.push_back({subject.habits, subject.site, subject.selected});
}

Subject Subjects::operator[](std::size_t row) const {
    if (row < first_spawn_ || row >= first_spawn_ + spawns_.size()) return non_spawn(row);
    const std::size_t spawn = row - first_spawn_;
    const bool is_creature = spawn < db_.creatures.size();
    const std::size_t index = is_creature ? spawn : spawn - db_.creatures.size();
    Subject subject = is_creature ? located(db_.creatures[index], Thing::creature)
                                  : located(db_.game_objects[index], Thing::object);
    const SpawnNote& note = spawns_[spawn];
    subject.habits = note.habits;
    subject.site = note.site;
    subject.selected = note.selected;
    subject.index = index;
    return subject;
}

Subjects gather_subjects(const Sources& sources) { return Gatherer(sources).gather(); }

}  // namespace plumb::audit_detail
