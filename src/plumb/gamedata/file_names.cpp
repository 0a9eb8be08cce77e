#include "plumb/gamedata/file_names.h"

#include <fmt/format.h>

namespace plumb {

std::string wdt_name(std::string_view directory) {
    return fmt::format(R"(World\Maps\{0}\{0}.wdt)", directory);
}

std::string adt_name(std::string_view directory, Tile tile) {
    return fmt::format(R"(World\Maps\{0}\{0}_{1}_{2}.adt)", directory, tile.x(), tile.y());
}

std::string server_map_name(MapId map, Tile tile, int id_digits) {
    return fmt::format("maps/{:0{}}{:02}{:02}.map", number(map), id_digits, tile.y(), tile.x());
}

std::string vmtile_name(MapId map, Tile tile, int id_digits) {
    return fmt::format("vmaps/{:0{}}_{:02}_{:02}.vmtile", number(map), id_digits, tile.x(), tile.y());
}

std::string vmtree_name(MapId map, int id_digits) {
    return fmt::format("vmaps/{:0{}}.vmtree", number(map), id_digits);
}

std::string mmtile_name(MapId map, Tile tile, int id_digits) {
    if (id_digits == 4) return fmt::format("mmaps/{:04}{:02}{:02}.mmtile", number(map), tile.x(), tile.y());
    return fmt::format("mmaps/{:0{}}{:02}{:02}.mmtile", number(map), id_digits, tile.y(), tile.x());
}

std::string mmap_name(MapId map, int id_digits) {
    return fmt::format("mmaps/{:0{}}.mmap", number(map), id_digits);
}

std::string wmo_group_name(std::string_view root_name, std::uint32_t group) {
    return fmt::format("{}_{:03}.wmo", root_name.substr(0, root_name.rfind('.')), group);
}

}  // namespace plumb
