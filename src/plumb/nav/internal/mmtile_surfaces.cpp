#include "plumb/nav/internal/mmtile_surfaces.h"

#include <algorithm>
#include <array>
#include <string>

#include "plumb/base/error.h"
#include "plumb/nav/internal/tile_data.h"

namespace plumb::nav_detail {
namespace {

struct FlagMeaning {
    unsigned flag;
    NavSurface surface;
};

/// What a project's flags mean. If a polygon has several flags, the first that is listed counts.
using FlagMeanings = std::array<FlagMeaning, 5>;

/// MaNGOS, AzerothCore and VMaNGOS. VMaNGOS adds the ground's flag to steep ground, and to water that is
/// shallow enough to wade.
constexpr FlagMeanings mangos_flags{{{0x10, NavSurface::steep},
                                     {0x01, NavSurface::ground},
                                     {0x02, NavSurface::magma},
                                     {0x04, NavSurface::magma},
                                     {0x08, NavSurface::water}}};

/// TrinityCore and CMaNGOS.
constexpr FlagMeanings trinity_flags{{{0x01, NavSurface::ground},
                                      {0x02, NavSurface::steep},
                                      {0x04, NavSurface::water},
                                      {0x08, NavSurface::magma}}};

/// TrinityCore before it marked steep ground.
constexpr FlagMeanings older_trinity_flags{
    {{0x01, NavSurface::ground}, {0x02, NavSurface::water}, {0x04, NavSurface::magma}}};

/// Projects reuse each other's version numbers, so the areas tell the flags. The areas of the three lists
/// above run from 1 to 8, from 8 to 11, and from 61 to 63.
const FlagMeanings& flag_meanings(std::span<const dtPoly> polygons, std::uint32_t server_version) {
    constexpr int shared_area = 8;
    int lowest = DT_MAX_AREAS;
    int highest = 0;
    for (const dtPoly& polygon : polygons) {
        if (polygon.flags == 0) continue;
        lowest = std::min<int>(lowest, polygon.getArea());
        highest = std::max<int>(highest, polygon.getArea());
    }
    if (highest >= 61) return older_trinity_flags;
    if (highest > shared_area) return trinity_flags;
    if (lowest < shared_area) return mangos_flags;
    // The tile is all sea or all magma. Only CMaNGOS's version tells which, and sea is far more common.
    constexpr std::uint32_t cmangos_version = 8;
    return server_version == cmangos_version ? trinity_flags : mangos_flags;
}

}  // namespace

void translate_mmtile_surfaces(std::span<dtPoly> polygons, std::uint32_t server_version) {
    const FlagMeanings& meanings = flag_meanings(polygons, server_version);
    for (dtPoly& polygon : polygons) {
        if (polygon.flags == 0) {
            polygon.setArea(static_cast<unsigned char>(NavSurface::ground));
            continue;
        }
        const auto meaning = std::ranges::find_if(
            meanings, [&](const FlagMeaning& known) { return (polygon.flags & known.flag) != 0; });
        if (meaning == meanings.end()) {
            throw Error(
                "polygon " + std::to_string(&polygon - polygons.data()) + ": area " +
                    std::to_string(polygon.getArea()) + " with flags " + std::to_string(polygon.flags) +
                    " is no known kind of surface",
                "Generate the file with the tools of MaNGOS, CMaNGOS, TrinityCore, AzerothCore or VMaNGOS.");
        }
        polygon.setArea(static_cast<unsigned char>(meaning->surface));
        polygon.flags = flag_of(meaning->surface);
    }
}

}  // namespace plumb::nav_detail
