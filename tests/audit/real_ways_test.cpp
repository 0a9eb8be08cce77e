/// The rules about paths on CMaNGOS's four hand-written dungeons, whose patrols are known to work.

#include <gmock/gmock.h>

#include "plumb/audit/audit.h"
#include "plumb/coords/convert.h"
#include "worlddb/loaded.h"

namespace plumb::test {
namespace {

class RealDungeons : public RealFiles, public ::testing::WithParamInterface<MeshSource> {};

TEST_P(RealDungeons, NearlyEveryLegHasAPathAndNearlyEveryCreatureCanBeReached) {
    const World world(open_server_data(real_path("server-1.12")));
    const WorldDb db = load({real_path("sql/cmangos")}).db;
    const WorldDb portals =
        load({real_path("sql/mangoszero/0_schema.sql"), real_path("sql/mangoszero/areatrigger_teleport.sql")})
            .db;
    const std::vector dungeons{MapId{33}, MapId{34}, MapId{36}, MapId{43}};

    const AuditResult result =
        audit(world, db,
              {.rules = {Rule::no_path},
               .row_filter = [](const Origin& row) { return row.table->kind == TableKind::waypoints; },
               .mesh = GetParam()});
    EXPECT_GE(result.checked, 1497);
    EXPECT_LE(result.findings.size() + result.unchecked.size(), 1497 / 100);

    int creatures = 0;
    int reached = 0;
    for (const MapId map : dungeons) {
        std::vector<CanonicalPosition> entrances;
        for (const auto& portal : portals.trigger_targets) {
            if (portal.location.map == map) entrances.push_back(to_canonical(portal.location.position));
        }
        const NavMesh mesh(world.map(map), GetParam());
        const Reachability players(mesh, entrances);
        for (const CreatureRow& creature : db.creatures) {
            if (creature.location.map != map) continue;
            ++creatures;
            reached += players.reach(to_canonical(creature.location.position)).found() ? 1 : 0;
        }
    }
    EXPECT_EQ(creatures, 777);
    EXPECT_GE(reached * 100, creatures * 97);
    RecordProperty("reached", reached);
    RecordProperty("no_path", std::to_string(result.findings.size()));
    RecordProperty("unchecked", std::to_string(result.unchecked.size()));
}

INSTANTIATE_TEST_SUITE_P(BothMeshes, RealDungeons, ::testing::Values(MeshSource::server, MeshSource::built),
                         [](const auto& mesh) { return std::string(name(mesh.param)); });

}  // namespace
}  // namespace plumb::test
