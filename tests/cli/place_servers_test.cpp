/// What `plumb place` and `plumb path --sql` write for each server project is accepted by MariaDB, and then
/// passes `plumb audit --strict`.

#include <fmt/format.h>

#include "plumb.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"
#include "support/mariadb.h"
#include "worlddb/spawn_schemas.h"

namespace plumb::test {
namespace {

/// A running database, and the commands of someone who adds a guard, its patrol and some herbs in Northshire.
class NorthshireEditor {
public:
    /// `data` are the options that name the game data and the mesh.
    NorthshireEditor(std::vector<std::string> data, std::string_view schema) : data_(std::move(data)) {
        EXPECT_EQ(server_.import(folder_.write("schema.sql", schema)), "");
        // Some schemas have columns with no default, and rows elsewhere in the world.
        server_.query(
            "INSERT IGNORE INTO creature_template (entry, name) VALUES (900, 'Guard');"
            "INSERT IGNORE INTO gameobject_template (entry, type, name) VALUES (901, 3, 'Herb');"
            "DROP TABLE IF EXISTS playercreateinfo, spell_target_position, instance_template;"
            "CREATE TABLE playercreateinfo (race int, class int, map int, zone int, position_x float, "
            "position_y float, position_z float, orientation float);"
            "INSERT INTO playercreateinfo VALUES (1, 1, 0, 12, -8949.95, -132.493, 83.5312, 0);");
    }

    void expect_edits_to_pass(const std::string& path_table, std::string_view motion_column) const {
        apply({"place", "creature", "900", "--map", "0", "-8949.95", "-132.493", "--comment",
               "it's \\ -- new"});
        apply({"place", "gameobject", "901", "--zone", "Northshire Valley", "--scatter", "3", "--mesh",
               "built"});
        apply({"path", "--sql", "1", "--map", "0", "-8949.95", "-132.493", "-9010", "-90", "--comment",
               "'; --"});

        EXPECT_EQ(value_of(fmt::format("SELECT {} FROM creature", motion_column)), 2);
        EXPECT_EQ(value_of("SELECT MIN(point) FROM " + path_table), 1);
        const int points = value_of("SELECT COUNT(*) FROM " + path_table);
        EXPECT_GE(points, 4);  // Over 70 yards each way, in legs of at most 40.
        for (const std::string& mesh : meshes) {
            const Finished audited = on_server({"audit", "--strict", "--mesh", mesh});
            EXPECT_EQ(audited.status, 0) << audited.err;
            EXPECT_THAT(audited.out, ::testing::StartsWith(fmt::format(
                                         "errors: 0, notes: 0; rows checked: {}, unchecked: 0", 5 + points)));
        }
    }

    std::vector<std::string> meshes{"built"};

private:
    [[nodiscard]] Finished on_server(std::vector<std::string> words) const {
        words.insert(words.end(), data_.begin(), data_.end());
        words.insert(words.end(), {"--db", server_.url()});
        return plumb(words, {.environment = {"HOME=" + folder_.path().string()}});
    }

    void apply(const std::vector<std::string>& words) const {
        const Finished written = on_server(words);
        ASSERT_EQ(written.status, 0) << written.err;
        for (const std::string_view line : split(written.out, '\n')) {
            // The real files lack Stormwind, whose bounds reach into the valley.
            if (line.starts_with("-- Warning")) {
                EXPECT_THAT(line, ::testing::AnyOf(HasSubstr("were left out"), HasSubstr("missing model")));
            }
        }
        EXPECT_EQ(server_.import(folder_.write("edit.sql", written.out)), "") << written.out;
    }

    [[nodiscard]] int value_of(const std::string& query) const {
        return std::stoi(server_.query(query).at(0).at(0).value_or(""));
    }

    std::vector<std::string> data_;
    TempFolder folder_;
    MariaDb server_;
};

TEST(PlaceOnAServer, AzerothCoreAcceptsEditsOfTheDemoWorld) {
    const TempFolder folder;
    NorthshireEditor({"--client", demo_client(folder)}, azerothcore_spawn_schema)
        .expect_edits_to_pass("waypoint_data", "MovementType");
}

TEST(PlaceOnAServer, VmangosAcceptsEditsOfTheDemoWorld) {
    const TempFolder folder;
    NorthshireEditor({"--client", demo_client(folder)}, vmangos_spawn_schema)
        .expect_edits_to_pass("creature_movement", "movement_type");
}

class RealPlaceOnAServer : public RealFiles {
protected:
    static void expect_edits_to_pass(std::string_view schema, const std::string& path_table,
                                     std::string_view motion_column = "MovementType") {
        NorthshireEditor editor({"--server-data", real_path("server-1.12")}, schema);
        editor.meshes = {"server", "built"};
        editor.expect_edits_to_pass(path_table, motion_column);
    }

    static std::string real_sql(std::string_view file) {
        return std::string(as_text(read_file(real_path(file))));
    }
};

// The update renames `id1` to `id`.
TEST_F(RealPlaceOnAServer, AzerothCoreAcceptsEditsAfterItsUpdateOfJune2026) {
    expect_edits_to_pass(std::string(azerothcore_spawn_schema) +
                             "ALTER TABLE creature ADD INDEX idx_id (id1);\n" +
                             real_sql("sql-more/azerothcore/2026_06_16_00.sql"),
                         "waypoint_data");
}

TEST_F(RealPlaceOnAServer, TrinityCoreAcceptsEdits) {
    expect_edits_to_pass(real_sql("sql/trinitycore/0_schema.sql"), "waypoint_data");
}

TEST_F(RealPlaceOnAServer, CmangosAcceptsEdits) {
    expect_edits_to_pass(real_sql("sql/cmangos/000_schema.sql"), "creature_movement");
}

TEST_F(RealPlaceOnAServer, MangosZeroAcceptsEdits) {
    expect_edits_to_pass(real_sql("sql/mangoszero/0_schema.sql"), "creature_movement");
}

TEST_F(RealPlaceOnAServer, VmangosAcceptsEdits) {
    expect_edits_to_pass(vmangos_spawn_schema, "creature_movement", "movement_type");
}

}  // namespace
}  // namespace plumb::test
