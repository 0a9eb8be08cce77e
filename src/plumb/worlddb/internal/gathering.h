#pragma once

/// The work of turning stored tables into a `WorldDb`, and the steps of that work.

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "plumb/worlddb/internal/start_graph.h"
#include "plumb/worlddb/internal/table_reader.h"
#include "plumb/worlddb/world_db.h"

namespace plumb::worlddb_detail {

/// The `MovementType` in a creature's row.
struct SpawnMotion {
    std::uint32_t guid;
    std::uint32_t type;
};

/// The tables that are being read, and the rows so far.
class Gathering {
public:
    using UseRow = std::function<void(TableReader&)>;

    Gathering(const sql::Store& store, std::vector<DbWarning>& warnings)
        : store_(store), warnings_(warnings) {}

    /// Does nothing if the table was not given.
    void each_row(std::string_view table, const UseRow& use);
    void each_row(TableKind kind, const UseRow& use);

    template <class Row, class Read>
    void collect(TableKind kind, std::vector<Row>& rows, const Read& read) {
        // A vector that grows holds its rows twice while it moves them.
        rows.reserve(rows.size() + row_count(kind));
        each_row(kind, [&](TableReader& row) { rows.push_back(read(row)); });
    }

    [[nodiscard]] bool has_whole(std::string_view table) const {
        return store_.has_table(table) && store_.is_whole(table);
    }

    /// Whether the table is known only from updates, so that the server may have rows that are not here.
    [[nodiscard]] bool has_part(std::string_view table) const {
        return store_.has_table(table) && !store_.is_whole(table);
    }

    /// Null if no such creature has been read.
    [[nodiscard]] CreatureRow* find_creature(std::uint32_t guid);

    /// None if the creature's row has no type of movement. Of several rows with one guid, the last decides.
    [[nodiscard]] std::optional<std::uint32_t> motion_of(std::uint32_t guid) const;

    /// The one copy of these conditions.
    [[nodiscard]] std::shared_ptr<const Presence> share(const Presence& presence);

    /// Adds the row's position to `db.points`. The point gets the maps and the creatures of `owner` later,
    /// from `place_points`. The reference lasts until the next call.
    PointRow& add_point(TableReader& row, PointPurpose purpose, Node owner);

    /// Adds the point where a creature or an object of the template `entry` is summoned, if the row has a
    /// position. With a position or without, the template now occurs on the maps of `summoner`.
    void add_summon(TableReader& row, PointPurpose purpose, Node summoner, std::uint32_t entry);

    /// Settles `starts`, and gives each point its maps and its creatures.
    void place_points();

    WorldDb db;
    StartGraph starts;
    std::vector<SpawnMotion> motions;  ///< Sorted by guid.

private:
    [[nodiscard]] std::size_t row_count(TableKind kind) const;

    const sql::Store& store_;
    std::vector<DbWarning>& warnings_;
    std::vector<Node> owners_;  ///< One for each of `db.points`.
    std::map<Presence, std::shared_ptr<const Presence>> presences_;
};

/// False where X and Y are both 0 or NULL. Scripts write that for "here", or for a move straight up or down.
[[nodiscard]] bool has_position(const TableReader& row);

/// The thing that a signed field names: 12 is number 12 of `positive`, and -12 is number 12 of `negative`.
[[nodiscard]] Node signed_id(const TableReader& row, std::string_view field, Thing positive, Thing negative);

/// The `walks`, `swims` and `flies` fields of AzerothCore's and TrinityCore's movement tables.
[[nodiscard]] Movement movement_in(const TableReader& row);

/// Servers write 0 for an area or a map that is not filled in.
template <class Id>
[[nodiscard]] std::optional<Id> unless_zero(std::optional<std::uint32_t> number) {
    return number && *number != 0 ? std::optional(Id{*number}) : std::nullopt;
}

// The steps, each in a file of its own.

void read_spawns(Gathering& gathering);
void read_presence(Gathering& gathering);  ///< Needs the spawns.
void read_templates(Gathering& gathering);
void read_links(Gathering& gathering);
void read_points(Gathering& gathering);
void read_scripts(Gathering& gathering);
void read_patrols(Gathering& gathering);  ///< Needs the spawns, the waypoints and the points.

/// Reads one row of `smart_scripts`.
void read_smart_script(Gathering& gathering, TableReader& row);

/// Whether a point of a path starts a script, a spell or a further path.
[[nodiscard]] bool runs_script(const TableReader& row);

/// Links `path` to the script or the further path that one of its points starts.
void link_path_point(Gathering& gathering, const TableReader& row, Node path);

}  // namespace plumb::worlddb_detail
