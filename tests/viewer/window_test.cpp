#include <filesystem>

#include <gtest/gtest.h>

#include "picture.h"
#include "plumb/base/file.h"
#include "support/files.h"
#include "support/process.h"

namespace plumb::test {
namespace {

TEST(Window, KeysWalkAndRespawnAndTheMouseOrbitsAndZooms) {
    const TempFolder folder;
    const Finished finished =
        run({"timeout", "200", "xvfb-run", "--auto-servernum", source_path("tests/viewer/drive_window.sh"),
             PLUMB_PROGRAM},
            {.environment = {"XDG_CACHE_HOME=" + (folder / "cache").string(), "SDL_VIDEODRIVER=x11"},
             .folder = folder.path()});
    ASSERT_EQ(finished.status, 0) << finished.out << finished.err;

    const Picture picture(read_file(std::filesystem::directory_iterator(folder / "screenshots")->path()));
    EXPECT_EQ(picture.width(), 640);

    // The script drags 240 pixels left and 40 down, at four to a degree, and turns the wheel one notch.
    const Camera camera{.distance = 14 * 0.85, .pitch_degrees = 14 + 10, .orbit_degrees = 60};
    const CanonicalPosition feet(0, 0, 0);
    EXPECT_EQ(picture.at(picture.project(camera, feet, CanonicalPosition(3.6, 0, 0))), marker_colour);
    EXPECT_NE(picture.at(picture.project(camera, feet, CanonicalPosition(4.2, 0, 0))), marker_colour);
}

}  // namespace
}  // namespace plumb::test
