#include "plumb/report/internal/page_close_ups.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <tuple>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/coords/measure.h"
#include "plumb/report/internal/page_data.h"
#include "plumb/report/internal/page_side_views.h"

namespace plumb::report_detail {
namespace {

constexpr double least_close_up_reach = 40;  ///< Yards from a close-up's middle to its edges.
constexpr double close_up_border = 16;       ///< No finding is nearer than this to the edge of its close-up.
constexpr double head_room = 3;              ///< A storey is cut this many yards above its floor.
constexpr double same_storey = 1.5;

/// What a finding's close-up must show.
struct Framing {
    CanonicalBox subject;       ///< Around the row, or its leg.
    double storey;              ///< See `storey_of`.
    std::optional<double> cut;  ///< None under the open sky.
};

struct CloseUp {
    Framing framing;
    CanonicalPosition centre;
    double reach;
    nlohmann::json json = {};
    std::vector<DamagedTile> damaged = {};
    std::optional<std::size_t> index = {};  ///< In the page's list, once the close-up has been admitted.

    explicit CloseUp(const Framing& first)
        : framing(first),
          centre(std::midpoint(first.subject.min.x(), first.subject.max.x()),
                 std::midpoint(first.subject.min.y(), first.subject.max.y()), first.storey),
          reach(std::max(least_close_up_reach,
                         close_up_border + distance(to_point(centre), to_point(first.subject.max)))) {}

    [[nodiscard]] bool serves(const Framing& other) const {
        const CanonicalBox inner = CanonicalBox{centre, centre}.padded(reach - close_up_border);
        const bool is_same_storey = framing.cut && other.cut
                                        ? std::abs(*framing.cut - *other.cut) <= same_storey &&
                                              std::abs(framing.storey - other.storey) <= same_storey
                                        : framing.cut == other.cut;
        return is_same_storey && reach <= 1.5 * CloseUp(other).reach &&
               covers(inner, to_point(other.subject.min)) && covers(inner, to_point(other.subject.max));
    }
};

/// One finding on its way into the page.
struct Sitter {
    std::size_t index;
    CanonicalPosition marker;
    std::optional<Framing> framing = {};
    nlohmann::json sounding = {};
    std::size_t close_up = 0;  ///< An index of the batch's close-ups.
};

/// The height of the row, or of the floor that the row has sunk through. A row deep inside a building keeps
/// its own height, because its room is more likely beside it than above it.
double storey_of(const WorldMap& map, const Finding& finding, CanonicalPosition row) {
    const double floor = std::max(row.z(), finding.ground_z.value_or(row.z()));
    const bool is_deep = !finding.fixed_z && floor > row.z() + 2 * head_room;
    return is_deep && map.ground_at(row).near_building ? row.z() : floor;
}

Framing framing_of(const WorldMap& map, const Finding& finding) {
    const CanonicalPosition row = *marker_of(finding);
    Framing framing{{row, row}, storey_of(map, finding, row), std::nullopt};
    if (const auto leg = leg_of(finding);
        leg && distance(to_point(leg->first), to_point(leg->second)) <= longest_shown_leg)
        framing.subject = framing.subject.grown_to(leg->first).grown_to(leg->second);

    const Ground ground = map.ground_at(to_point(row).at_height(framing.storey));
    const bool is_covered = !ground.floors.empty() && ground.floors.front() > framing.storey + same_storey;
    if (is_covered || !ground.terrain_z || ground.indoors == true)
        framing.cut = std::max(framing.storey, framing.subject.max.z()) + head_room;
    return framing;
}

std::string undrawn_text(const Error& error) {
    return printable(fmt::format("This place is not drawn: {}. {}", error.what(), error.advice()));
}

void sound(const WorldMap& map, const Finding& finding, Sitter& sitter) try {
    sitter.sounding = sounding_json(map, finding);
    sitter.framing = framing_of(map, finding);
} catch (const Error& error) {
    sitter.sounding = {{"problem", undrawn_text(error)}};
}

void draw(const WorldMap& map, CloseUp& close_up) {
    constexpr double pixels_per_yard = 4;
    constexpr double most_pixels = 512;
    constexpr double waist_height = 1;
    const auto [low, high] = CanonicalBox{close_up.centre, close_up.centre}.padded(close_up.reach);
    const MapArea area{to_point(high), to_point(low)};
    try {
        const int side = static_cast<int>(std::min(2 * close_up.reach * pixels_per_yard, most_pixels));
        Backdrop backdrop = draw_backdrop(map, area, {.longest_side = side, .below = close_up.framing.cut});
        close_up.json = picture_json(backdrop);
        close_up.damaged = std::move(backdrop.damaged);
        if (!close_up.framing.cut) return;
        close_up.json["cut"] = to_thousandths(*close_up.framing.cut);
        if (!close_up.damaged.empty()) return;

        // A wall has no area as seen from above, so the picture lacks it.
        Section walls =
            level_section(map, to_point(close_up.centre).at_height(close_up.framing.storey + waist_height),
                          {close_up.reach, close_up.reach});
        std::erase_if(walls.lines, [](const SectionLine& line) { return line.liquid.has_value(); });
        close_up.json["walls"] = lines_json(walls);
    } catch (const Error& error) {
        close_up.json = picture_json(area);
        close_up.json["problem"] = undrawn_text(error);
    }
}

/// The findings that have a marker, errors first, and then in an order that keeps neighbours together.
std::vector<Sitter> sitters_of(const AuditResult& result) {
    std::vector<Sitter> sitters;
    for (std::size_t i = 0; i < result.findings.size(); ++i) {
        if (const auto marker = marker_of(result.findings[i])) sitters.push_back({i, *marker});
    }
    std::ranges::stable_sort(sitters, {}, [&](const Sitter& sitter) {
        const Finding& finding = result.findings[sitter.index];
        const Tile tile = to_tile(sitter.marker);
        return std::tuple(finding.severity != Severity::error, *finding.map, tile.y(), tile.x());
    });
    return sitters;
}

/// Draws the pictures of findings on one map, on every core. Returns the close-ups that they refer to.
std::vector<CloseUp> draw_batch(const WorldMap& map, const AuditResult& result, std::span<Sitter> batch) {
    std::vector<CanonicalPoint> points;
    for (const Sitter& sitter : batch) points.push_back(to_point(sitter.marker));
    map.for_each_by_tile(points,
                         [&](std::size_t i) { sound(map, result.findings[batch[i].index], batch[i]); });

    std::vector<CloseUp> close_ups;
    points.clear();
    for (Sitter& sitter : batch) {
        if (!sitter.framing) continue;
        const auto shared = std::ranges::find_if(
            close_ups, [&](const CloseUp& each) { return each.serves(*sitter.framing); });
        sitter.close_up = shared - close_ups.begin();
        if (shared == close_ups.end())
            points.push_back(to_point(close_ups.emplace_back(*sitter.framing).centre));
    }
    map.for_each_by_tile(points, [&](std::size_t i) { draw(map, close_ups[i]); });
    return close_ups;
}

/// Moves a batch's pictures into the page. Returns false once a picture does not fit.
bool admit_batch(nlohmann::json& data, const WorldMap& map, std::span<Sitter> batch,
                 std::span<CloseUp> close_ups, PageAlbum& album) {
    for (Sitter& sitter : batch) {
        if (sitter.framing) {
            CloseUp& close_up = close_ups[sitter.close_up];
            album.report_damage(map, close_up.damaged);
            if (!close_up.index) {
                if (!album.admit(close_up.json)) return false;
                close_up.index = data["closeUps"].size();
                data["closeUps"].push_back(std::move(close_up.json));
            }
            sitter.sounding["closeUp"] = *close_up.index;
        }
        if (!album.admit(sitter.sounding)) return false;
        data["findings"][sitter.index]["sounding"] = std::move(sitter.sounding);
    }
    return true;
}

}  // namespace

void add_close_ups(nlohmann::json& data, const World& world, const AuditResult& result,
                   const PageOptions& options, PageAlbum& album) {
    // Small enough that its tiles stay in the cache, and that little is drawn in vain when the album fills.
    constexpr std::size_t batch_size = 128;
    data["closeUps"] = nlohmann::json::array();
    data["sectionStep"] = section_step;
    std::vector<Sitter> sitters = sitters_of(result);
    const auto map_of = [&](const Sitter& sitter) { return *result.findings[sitter.index].map; };

    for (std::size_t done = 0; done < sitters.size();) {
        const MapId id = map_of(sitters[done]);
        std::size_t size = 1;
        while (size < batch_size && done + size < sitters.size() && map_of(sitters[done + size]) == id)
            ++size;
        const std::span batch = std::span(sitters).subspan(done, size);
        done += size;
        if (const WorldMap* map = world.data() != nullptr ? world.find_map(id) : nullptr) {
            std::vector<CloseUp> close_ups = draw_batch(*map, result, batch);
            if (!admit_batch(data, *map, batch, close_ups, album)) done = sitters.size();
        }
        if (options.progress) options.progress(done, sitters.size());
    }
    for (const Sitter& sitter : sitters) {
        if (world.data() == nullptr || world.find_map(map_of(sitter)) == nullptr)
            data["findings"][sitter.index]["sounding"] = {{"problem", "There is no game data for this map."}};
    }
}

}  // namespace plumb::report_detail
