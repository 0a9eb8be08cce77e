#include "plumb/worlddb/internal/gathering.h"

#include <algorithm>
#include <utility>

namespace plumb::worlddb_detail {

void Gathering::each_row(std::string_view table, const UseRow& use) {
    if (!store_.has_table(table)) return;
    TableReader row(store_, *find_known_table(table), warnings_);
    if (row.stored() && row.is_usable()) {
        // AzerothCore and TrinityCore keep entrances in Map.dbc, and so their table says nothing of them.
        if (row.stored()->kind == TableKind::entrances && !row.has("map")) return;
        db.tables.push_back(row.stored());
    }
    row.for_each([&] { use(row); });
}

void Gathering::each_row(TableKind kind, const UseRow& use) {
    for (const KnownTable& table : known_tables()) {
        if (table.kind == kind) each_row(table.name, use);
    }
}

CreatureRow* Gathering::find_creature(std::uint32_t guid) {
    const auto found = std::ranges::lower_bound(db.creatures, guid, {}, &CreatureRow::guid);
    return found != db.creatures.end() && found->guid == guid ? &*found : nullptr;
}

std::optional<std::uint32_t> Gathering::motion_of(std::uint32_t guid) const {
    const auto found = std::ranges::equal_range(motions, guid, {}, &SpawnMotion::guid);
    return found.empty() ? std::nullopt : std::optional(found.back().type);
}

std::shared_ptr<const Presence> Gathering::share(const Presence& presence) {
    std::shared_ptr<const Presence>& shared = presences_[presence];
    if (!shared) shared = std::make_shared<const Presence>(presence);
    return shared;
}

std::size_t Gathering::row_count(TableKind kind) const {
    std::size_t count = 0;
    for (const KnownTable& table : known_tables()) {
        if (table.kind == kind && store_.has_table(table.name)) count += store_.row_count(table.name);
    }
    return count;
}

PointRow& Gathering::add_point(TableReader& row, PointPurpose purpose, Node owner) {
    const double z = purpose == PointPurpose::marker ? 0 : row.real("z");
    PointRow point{.purpose = purpose,
                   .position = ServerPosition{row.real("x"), row.real("y"), z},
                   .recorded = row.is_recorded(),
                   .name = row.text("name"),
                   .origin = row.origin()};
    // CMaNGOS, MaNGOS Zero and VMaNGOS write 100 for "keep the facing".
    constexpr double no_facing = 100;
    if (row.is_set("facing") && row.real("facing") != no_facing)
        point.facing = ServerYaw::from_radians(row.real("facing"));
    starts.watch(owner);
    owners_.push_back(owner);
    return db.points.emplace_back(std::move(point));
}

void Gathering::add_summon(TableReader& row, PointPurpose purpose, Node summoner, std::uint32_t entry) {
    const bool is_object = purpose == PointPurpose::summoned_object;
    starts.link(summoner, {is_object ? Thing::object_template : Thing::creature_template, entry},
                Shares::map);
    if (has_position(row)) add_point(row, purpose, starts.performer(summoner, entry));
}

void Gathering::place_points() {
    starts.settle(db);
    for (std::size_t i = 0; i < owners_.size(); ++i) {
        PointRow& point = db.points[i];
        const Setting& setting = starts.at(owners_[i]);
        point.maps = setting.maps;
        if (point.purpose == PointPurpose::player_teleport || point.purpose == PointPurpose::aim ||
            point.purpose == PointPurpose::marker)
            continue;
        point.entries = setting.entries;
        if (setting.spawn == nullptr) continue;
        point.creature = setting.spawn->guid;
        point.movement = setting.spawn->movement;
    }
}

bool has_position(const TableReader& row) {
    return (row.is_set("x") && row.real("x") != 0) || (row.is_set("y") && row.real("y") != 0);
}

Node signed_id(const TableReader& row, std::string_view field, Thing positive, Thing negative) {
    const std::uint32_t bits = row.bits(field);
    return static_cast<std::int32_t>(bits) < 0 ? Node{negative, 0U - bits} : Node{positive, bits};
}

Movement movement_in(const TableReader& row) {
    constexpr std::uint32_t hovering_ground = 2;
    const auto may = [&](std::string_view field) {
        return row.is_set(field) ? std::optional(row.id(field) != 0) : std::nullopt;
    };
    Movement movement{may("walks"), may("swims"), may("flies")};
    if (movement.walks) movement.hovers = row.id("walks") == hovering_ground;
    return movement;
}

}  // namespace plumb::worlddb_detail
