#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "plumb/audit/audit.h"
#include "plumb/audit/internal/habits.h"
#include "plumb/travel/game_objects.h"

namespace plumb::audit_detail {

/// What is being audited.
struct Sources {
    const World& world;
    const WorldDb& db;
    const AuditOptions& options;
    const GameObjects& objects;

    /// Whether the user asked for the rule by name.
    [[nodiscard]] bool names(Rule rule) const { return std::ranges::count(options.rules, rule) > 0; }
    [[nodiscard]] bool wants(Rule rule) const { return options.rules.empty() || names(rule); }
};

/// What is at a row's position.
enum class Thing : std::uint8_t {
    nothing,  ///< The row has no position, or one whose height means nothing, such as a trigger's centre.
    creature,
    passing_creature,  ///< A creature on its way: a point of a path, or the end of a scripted move.
    object,
    player,
    spell_target,  ///< A player who is teleported, or only the point at which a spell is aimed.
    zone,          ///< No row at all: a spot that stands for a zone, so that the zone can be judged.
    refused_sql,   ///< No row at all: a statement that MariaDB would refuse.
};

/// Which map a row's position is on.
enum class Site : std::uint8_t {
    known_map,
    unknown_map,  ///< Neither Map.dbc nor any file has the map.
    transport,    ///< The position is in the axes of a ship, and not of the world.
    no_map,       ///< The row has no map column, and nothing else gives its map.
};

/// What the tables say of one row, in the same form for every table.
struct Subject {
    const Origin* row;
    Thing thing = Thing::nothing;
    std::string_view name;  ///< The name in the row itself. See also `name_of`.
    std::optional<MapId> map;

    /// Every map that a path or a script may be meant for, if there are several. `map` is one of them.
    std::span<const MapId> maps;

    std::optional<ServerPosition> position;
    std::optional<ServerYaw> facing;
    std::span<const std::uint32_t> entries;
    std::optional<AreaId> stored_zone;
    std::optional<AreaId> stored_area;
    Habits habits;
    const Presence* presence = nullptr;  ///< Null unless the row is a spawn.
    Site site = Site::no_map;
    bool recorded = false;     ///< The row was recorded from the real game.
    bool disabled = false;     ///< The server never spawns the row.
    bool map_assumed = false;  ///< No row gives the map, so it is taken from the audit's options.
    bool selected = true;      ///< False if a filter leaves the row out.
    std::size_t index = 0;     ///< The row's place in its vector of the `WorldDb`.

    [[nodiscard]] bool is_row() const { return thing != Thing::zone && thing != Thing::refused_sql; }

    /// Whether this is a row of a table of this kind.
    [[nodiscard]] bool is(TableKind kind) const { return is_row() && row->table->kind == kind; }

    /// Whether the row has a position that should be on a floor, as far as its table tells.
    [[nodiscard]] bool stands() const { return is_row() && thing != Thing::nothing; }

    [[nodiscard]] bool is_off_map() const;

    /// Whether there is a map or a ship on which to look for the row's floor.
    [[nodiscard]] bool has_place() const {
        return stands() && (site == Site::known_map || site == Site::transport) && !is_off_map();
    }
};

/// The name of what the row places: that of its first template which has a name, or else the row's own.
[[nodiscard]] std::string_view name_of(const WorldDb& db, const Subject& subject);

/// Every row of every table. Rows that a filter leaves out are there too, because others may rest on them.
///
/// There may be millions of spawns, so the subject of a spawn is made from its row each time it is asked for.
class Subjects {
public:
    explicit Subjects(const WorldDb& db) : db_(db) {}

    /// The creatures must be added in their order, and then at once the game objects in theirs.
    void add(const Subject& subject);

    /// Keeps the origin of a subject that is in no table of the `WorldDb`, such as a graveyard of a DBC.
    [[nodiscard]] const Origin* keep(Origin origin) {
        return &other_origins_.emplace_back(std::move(origin));
    }

    [[nodiscard]] std::size_t size() const { return spawns_.size() + others_.size(); }
    [[nodiscard]] Subject operator[](std::size_t row) const;

    /// The subject of a row that is not a spawn, at an address that lasts.
    [[nodiscard]] const Subject& non_spawn(std::size_t row) const {
        return others_[row < first_spawn_ ? row : row - spawns_.size()];
    }

private:
    /// The members of a spawn's subject that are not in its row.
    struct SpawnNote {
        Habits habits;
        Site site;
        bool selected;
    };

    const WorldDb& db_;
    std::size_t first_spawn_ = 0;
    std::vector<SpawnNote> spawns_;
    std::deque<Subject> others_;
    std::deque<Origin> other_origins_;
};

[[nodiscard]] Subjects gather_subjects(const Sources& sources);

/// A spot on the terrain of each zone that no graveyard link names. It reads the areas of those zones' maps.
struct ZoneSpot {
    const AreaRow* zone;
    std::optional<CanonicalPosition> position;  ///< None if the zone's terrain may be on a damaged tile.
};
[[nodiscard]] std::vector<ZoneSpot> spots_of_unlinked_zones(const Sources& sources);

}  // namespace plumb::audit_detail
