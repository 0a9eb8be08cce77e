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

/// MaNGOS, AzerothCore and VMaNGOS. Only VMaNGOS marks steep ground.
constexpr FlagMeanings mangos_flags{{{0x02, NavSurface::magma},
                                     {0x04, NavSurface::magma},
                                     {0x08, NavSurface::water},
                                     {0x10, NavSurface::steep},
                                     {0x01, NavSurface::ground}}};

/// TrinityCore and CMaNGOS.
constexpr FlagMeanings trinity_flags{{{0x08, NavSurface::magma},
                                      {0x04, NavSurface::water},
                                      {0x02, NavSurface::steep},
                                      {0x01, NavSurface::ground}}};

/// Projects reuse each other's version numbers, so the areas tell the flags. TrinityCore and CMaNGOS number
/// their areas from 11 down to 8, and the others from 1 up to 8.
const FlagMeanings& flag_meanings(std::span<const dtPoly> polygons, std::uint32_t server_version) {
    constexpr int shared_area = 8;
    for (const dtPoly& polygon : polygons) {
        if (polygon.flags != 0 && polygon.getArea() != shared_area)
            return polygon.getArea() > shared_area ? trinity_flags : mangos_flags;
    }
    // The tile is all sea or all magma, and only the version can tell which.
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
