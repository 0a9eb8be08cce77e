#include <cstdlib>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/errors.h"
#include "support/mariadb.h"
#include "worlddb/loaded.h"

namespace plumb::test {
namespace {

using namespace testing;

// NOLINTBEGIN(concurrency-mt-unsafe): these tests have one thread.
/// Keeps the passwords and option files of whoever runs the tests out of them.
class LiveServer : public Test {
protected:
    void SetUp() override {
        if (const char* value = std::getenv("HOME")) real_home_ = value;
        set("HOME", home.path());
        forget_passwords();
    }
    void TearDown() override {
        set("HOME", real_home_);
        forget_passwords();
    }
    static void set(const char* name, const std::string& value) { setenv(name, value.c_str(), 1); }
    static void forget_passwords() {
        unsetenv("PLUMB_DB_PASSWORD");
        unsetenv("MYSQL_PWD");
    }

    TempFolder home;

private:
    std::string real_home_;
};
// NOLINTEND(concurrency-mt-unsafe)

TEST_F(LiveServer, FloatsAreReadExactlyThoughTheServerPrintsSixDigits) {
    const MariaDb server;
    EXPECT_THAT(error_of([&] { return load({server.url()}); }), HasSubstr("none of a world's tables"));
    server.query(std::string(game_tele_schema) +
                 "INSERT INTO game_tele VALUES (1, -4923.421, 725.51306, 3, 0, 1, 'Zul''Gurub \xC3\xA9'), "
                 "(2, NULL, 2, 3, 0, 1, 'B');");
    ASSERT_EQ(server.query("SELECT position_x FROM game_tele WHERE id = 1").at(0).at(0), "-4923.42");

    const auto loaded = load({server.url()});
    ASSERT_THAT(teleport_names(loaded), ElementsAre("Zul'Gurub \xC3\xA9"));
    EXPECT_EQ(loaded.db.teleports[0].location.position, ServerPosition(-4923.421, 725.51306, 3));
    EXPECT_THAT(loaded.db.teleports[0].origin,
                FieldsAre(Pointee(Eq("mysql://root@localhost/world")), 0, _, ElementsAre(1)));
    EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr("id=2: position_x is NULL")));
}

TEST_F(LiveServer, AUserWhoMayOnlySelectGivesThePasswordInTheEnvironmentOrAnOptionFile) {
    const MariaDb server(MariaDb::Access::checked);
    server.query(
        std::string(game_tele_schema) +
        "INSERT INTO game_tele VALUES (1, 1, 2, 3, 0, 1, 'A');"
        "CREATE USER reader@localhost IDENTIFIED BY 's3cret'; GRANT SELECT ON world.* TO reader@localhost;");
    const auto read = [&] { return teleport_names(load({server.url("reader")})); };
    set("MYSQL_PWD", "mistaken");
    EXPECT_THAT(error_of(read), AllOf(HasSubstr("Access denied"), Not(HasSubstr("mistaken"))));
    set("PLUMB_DB_PASSWORD", "s3cret");
    EXPECT_THAT(read(), ElementsAre("A"));
    forget_passwords();
    set("MYSQL_PWD", "s3cret");
    EXPECT_THAT(read(), ElementsAre("A"));
    forget_passwords();
    home.write(".my.cnf", "[client]\npassword=s3cret\n");
    EXPECT_THAT(read(), ElementsAre("A"));
}

TEST_F(LiveServer, APasswordInAnAddressIsRefusedAndNeverRepeated) {
    const std::string socket = "?socket=" + (home / "none").string();
    for (const std::string& address :
         {"mysql://me:s3cret@localhost/world" + socket, "mysql://me:s3cret/@x@localhost/world" + socket,
          "mysql://me:s3cret/world" + socket, "mysql://me%3As3cret@localhost/world" + socket,
          "mysql://me@localhost:s3cret/world" + socket,
          "mysql://me@localhost/world" + socket + "&pass=s3cret", "mysql:/me:s3cret@localhost/world" + socket,
          "me:s3cret@localhost/world" + socket, "jdbc:mysql://me:s3cret@localhost/world" + socket,
          "localhost;3306;me;s3cret;world" + socket}) {
        EXPECT_THAT(error_of([&] { return load({address}); }),
                    AllOf(StartsWith("the database's address"), Not(HasSubstr("s3cret"))))
            << address;
    }
}

TEST_F(LiveServer, AServerThatIsNotThereIsAnErrorThatNamesIt) {
    EXPECT_THAT(
        error_of([&] { return load({"mysql://me@localhost/world?socket=" + (home / "none").string()}); }),
        StartsWith("mysql://me@localhost/world: "));
}

}  // namespace
}  // namespace plumb::test
