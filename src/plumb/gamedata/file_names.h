#pragma once

/// The names of the files of a map, a tile or a building. The examples are for tile (32, 48) of map 0,
/// Azeroth. A `.map` and an `.mmtile` have the tile's two numbers in the opposite order from an ADT and a
/// `.vmtile`.

#include <cstdint>
#include <string>
#include <string_view>

#include "plumb/coords/grid.h"
#include "plumb/coords/ids.h"

namespace plumb {

/// `World\Maps\Azeroth\Azeroth.wdt`
[[nodiscard]] std::string wdt_name(std::string_view directory);

/// `World\Maps\Azeroth\Azeroth_32_48.adt`: x, then y.
[[nodiscard]] std::string adt_name(std::string_view directory, Tile tile);

/// `maps/0004832.map`: y, then x. Here and below, `id_digits` is the width of the map's id, which
/// `GameData::map_id_digits` gives.
[[nodiscard]] std::string server_map_name(MapId map, Tile tile, int id_digits = 3);

/// `vmaps/000_32_48.vmtile`: x, then y.
[[nodiscard]] std::string vmtile_name(MapId map, Tile tile, int id_digits = 3);

/// `vmaps/000.vmtree`
[[nodiscard]] std::string vmtree_name(MapId map, int id_digits = 3);

/// `mmaps/0004832.mmtile`: y, then x. The MaNGOS generator that writes four digits puts x first:
/// `mmaps/00003248.mmtile`.
[[nodiscard]] std::string mmtile_name(MapId map, Tile tile, int id_digits = 3);

/// `mmaps/000.mmap`
[[nodiscard]] std::string mmap_name(MapId map, int id_digits = 3);

/// `Inn_003.wmo`, for group 3 of `Inn.wmo`.
[[nodiscard]] std::string wmo_group_name(std::string_view root_name, std::uint32_t group);

}  // namespace plumb
