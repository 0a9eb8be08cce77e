// Where does an Orc warrior start, and where is that in a Godot scene?
// Give a game folder, or nothing for the demo world.

#include <filesystem>
#include <iomanip>
#include <iostream>

#include <plumb/base/error.h>
#include <plumb/coords/convert.h>
#include <plumb/demo/demo.h>
#include <plumb/travel/spawn.h>

int main(int argc, char** argv) try {
    const std::filesystem::path game = argc > 1 ? argv[1] : plumb::demo::cached_world("demo-cache");
    const plumb::World world(plumb::open_client({game}));

    const plumb::Character orc_warrior{plumb::Race::orc, plumb::Class::warrior};
    const plumb::Landing start = plumb::find_spawn(world, plumb::built_in_world_db(), orc_warrior).landing;
    const plumb::GodotPosition marker = to_godot(to_canonical(start.position));

    std::cout << std::fixed << std::setprecision(2) << "An Orc warrior starts in " << start.map->directory()
              << (start.on_floor ? ", on the ground" : ", at the stored height")
              << "\nIn Godot: " << marker.x() << ' ' << marker.y() << ' ' << marker.z() << '\n';
} catch (const plumb::Error& error) {
    std::cerr << error.what() << '\n' << error.advice() << '\n';
    return 2;
}
