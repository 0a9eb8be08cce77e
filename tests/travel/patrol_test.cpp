#include "plumb/travel/patrol.h"

#include <gmock/gmock.h>

#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/world/world.h"
#include "support/errors.h"
#include "support/files.h"

namespace plumb {
namespace {

/// The 1.12 server's data, and tables with one creature that walks and swims.
class RealPatrol : public test::RealFiles {
protected:
    PatrolPlan plan(MapId map, MeshSource source, CanonicalPosition from, CanonicalPosition to,
                    const PatrolOptions& options = {}) {
        WorldDb db;
        db.creatures.push_back(
            {1, {}, {map, to_server(from), ServerYaw::from_radians(0)}, {}, {}, {true, true, false}, {}});
        if (!world) world.emplace(open_server_data(test::real_path("server-1.12")));
        return plan_patrol(NavMesh(world->map(map), source), db, 1, from, to, options);
    }

    std::optional<World> world;
};

TEST_F(RealPatrol, NoWaypointFollowsTheServersMeshUnderTheSandOfDarkspearStrand) {
    const MapId kalimdor{1};
    const PatrolPlan planned = plan(kalimdor, MeshSource::server, CanonicalPosition(-535.6, -5224.75, 2.06),
                                    CanonicalPosition(-554.67, -5205.33, -4.27));
    const auto depth_of = [&](CanonicalPosition point) {
        return world->map(kalimdor).ground_at(point).terrain_z.value() - point.z();
    };
    // The server's mesh runs 4 yards under the terrain near (-542.4, -5217.8).
    EXPECT_THAT(planned.path.points, ::testing::Each(::testing::ResultOf(depth_of, ::testing::Lt(0.1))));
    for (const ServerPosition point : planned.patrol.value().points)
        EXPECT_LT(depth_of(to_canonical(point)), 0.1);
}

TEST_F(RealPatrol, APathThroughMissingStormwindIsRefusedUnlessAllowed) {
    const auto through_the_city = [&](bool allow_incomplete) {
        return plan(MapId{0}, MeshSource::built, CanonicalPosition(-8830, 620, 59.46),
                    CanonicalPosition(-8810, 620, 59.46), {.allow_incomplete = allow_incomplete});
    };
    EXPECT_THAT(test::error_of([&] { return through_the_city(false); }),
                ::testing::HasSubstr("the path is incomplete"));
    EXPECT_THAT(through_the_city(true).patrol.value().warnings,
                ::testing::Contains(::testing::HasSubstr("the path is incomplete")));
}

}  // namespace
}  // namespace plumb
