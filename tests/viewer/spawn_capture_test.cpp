#include <algorithm>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "picture.h"
#include "plumb/base/file.h"
#include "plumb/demo/demo.h"
#include "support/files.h"
#include "support/process.h"

namespace plumb::test {
namespace {

using Json = nlohmann::json;

Json read_json(std::string_view relative) { return Json::parse(read_text_file(source_path(relative))); }

CanonicalPosition position_in(const Json& json) {
    return CanonicalPosition(json.at("x"), json.at("y"), json.at("z"));
}

Camera camera_in(const Json& json) {
    return {json.at("distance"), json.at("pitch"), json.at("orbit"), json.at("field_of_view"),
            json.at("look_height")};
}

class SpawnCapture : public ::testing::Test {
protected:
    /// Through the program, so that the server, and not the test, says where the warrior stands.
    Bytes capture(const Json& camera) const {
        const Finished finished =
            run({PLUMB_PROGRAM,
                 "run",
                 "--demo",
                 "--headless",
                 "--size",
                 image.at("width").dump() + "x" + image.at("height").dump(),
                 "+set",
                 "wow_playerinfo",
                 "\\race\\" + spawn.at("race").dump() + "\\class\\" + spawn.at("class").dump(),
                 "+set",
                 "cam_distance",
                 camera.at("distance").dump(),
                 "+set",
                 "cam_pitch",
                 camera.at("pitch").dump(),
                 "+set",
                 "cam_orbit",
                 camera.at("orbit").dump(),
                 "+set",
                 "cam_fov",
                 camera.at("field_of_view").dump(),
                 "+set",
                 "cam_height",
                 camera.at("look_height").dump(),
                 "+map",
                 "playercreate",
                 "+screenshot",
                 "spawn",
                 "+quit"},
                {.environment = {"XDG_CACHE_HOME=" + (folder / "cache").string()}, .folder = folder.path()});
        EXPECT_EQ(finished.status, 0) << finished.err;
        Bytes png = read_file(folder / "screenshots/wowee_spawn.png");
        std::filesystem::remove_all(folder / "screenshots");
        return png;
    }

    const TempFolder folder;
    const Json manifest = read_json("data/spawn-capture.json");
    const Json spawn = manifest.at("spawn");
    const Json image = manifest.at("image");
    const CanonicalPosition feet = position_in(spawn.at("position"));
};

TEST_F(SpawnCapture, TheManifestAgreesWithTheGoldenFixture) {
    const Json golden = read_json("data/golden.json");
    const Json& points = golden.at("points");
    const auto point = std::find_if(points.begin(), points.end(),
                                    [&](const Json& p) { return p.at("name") == spawn.at("golden_point"); });
    ASSERT_NE(point, points.end());
    EXPECT_EQ(manifest.at("format"), 1);
    EXPECT_EQ(manifest.at("contract"), golden.at("contract"));
    EXPECT_EQ(spawn.at("map"), point->at("map"));
    EXPECT_EQ(spawn.at("position"), point->at("expected").at("canonical"));
    for (const char* key : {"race", "class"}) EXPECT_EQ(spawn.at(key), point->at("pinned").at("key").at(key));
    for (const char* axis : {"x", "y"}) EXPECT_EQ(spawn.at("tile").at(axis), point->at("tile").at(axis));
    EXPECT_EQ(spawn.at("chunk"), point->at("chunk"));

    const Tile tile(spawn.at("tile").at("x"), spawn.at("tile").at("y"));
    EXPECT_EQ(to_chunk(feet), Chunk(tile, spawn.at("chunk").at("x"), spawn.at("chunk").at("y")));
}

TEST_F(SpawnCapture, AColdAndAWarmCacheFolderGiveTheSamePicture) {
    const Bytes cold = capture(manifest.at("camera"));
    ASSERT_FALSE(std::filesystem::is_empty(folder / "cache"));
    EXPECT_TRUE(cold == capture(manifest.at("camera")));
}

TEST_F(SpawnCapture, WhereTheViewerHasBeenDoesNotChangeThePicture) {
    const World world(open_client({demo::cached_world(folder.path())}));
    Viewer viewer(world, Viewer::Target::offscreen, image.at("width"), image.at("height"));
    const auto shot = [&](CanonicalPosition at, MapId map) {
        return viewer.screenshot(facing_north_at(at, map), camera_in(manifest.at("camera")));
    };
    const Bytes cold = shot(feet, MapId{0});
    EXPECT_TRUE(cold == shot(feet, MapId{0}));
    EXPECT_FALSE(cold == shot(CanonicalPosition(-9464, 24, 62), MapId{0}));
    EXPECT_TRUE(cold == shot(feet, MapId{0}));
    EXPECT_FALSE(cold == shot(feet, MapId{1}));
    EXPECT_TRUE(cold == shot(feet, MapId{0}));
}

TEST_F(SpawnCapture, TheMarkerAndItsArrowAreWhereAPinholeCameraPutsThem) {
    ASSERT_EQ(spawn.at("facing"), 0);
    const Picture picture(capture(manifest.at("camera")));
    ASSERT_EQ(picture.width(), image.at("width"));
    ASSERT_EQ(picture.height(), image.at("height"));
    const Json& marker = manifest.at("marker");
    const std::vector<Pixel> found = picture.pixels_of(marker.at("colour"));
    ASSERT_FALSE(found.empty());

    const auto predicted = [&](double north, double up) {
        return picture.project(camera_in(manifest.at("camera")), feet,
                               CanonicalPosition(feet.x() + north, feet.y(), feet.z() + up));
    };
    const auto miss = [](Pixel a, Pixel b) { return std::hypot(a.x - b.x, a.y - b.y); };
    const double tolerance = marker.at("tolerance");
    EXPECT_GT(predicted(0, 0).y, 0.75 * picture.height());
    const Pixel top_left = found.front();
    const Pixel top_right = *std::prev(std::ranges::upper_bound(found, top_left.y, {}, &Pixel::y));
    EXPECT_LT(miss({(top_left.x + top_right.x) / 2, top_left.y}, predicted(0, marker.at("height"))),
              tolerance);
    EXPECT_EQ(picture.at(predicted(0, 0.4)), marker_colour);
    EXPECT_TRUE(is_grass(picture.at(predicted(0, -0.4))));

    // The camera looks west of north, so north is to the right. A thin tip's last pixels are blended.
    const double length = marker.at("arrow_length");
    EXPECT_LT(miss(std::ranges::max(found, {}, &Pixel::x), predicted(length, 0)), 2 * tolerance);
    EXPECT_TRUE(is_grass(picture.at(predicted(-length / 2, 0))));
}

TEST_F(SpawnCapture, FacingNorthALandmarkToTheEastIsOnTheRight) {
    const Json& landmark = manifest.at("landmark");
    const CanonicalPosition tower = position_in(landmark.at("position"));
    ASSERT_LT(tower.y(), feet.y());
    ASSERT_EQ(landmark.at("camera").at("orbit"), 0);

    const Picture picture(capture(landmark.at("camera")));
    const Pixel pixel = picture.project(camera_in(landmark.at("camera")), feet, tower);
    EXPECT_GT(pixel.x, 0.6 * picture.width());
    EXPECT_TRUE(is_masonry(picture.at(pixel)));
    EXPECT_TRUE(is_sky(picture.at({picture.width() - pixel.x, pixel.y})));
}

}  // namespace
}  // namespace plumb::test
