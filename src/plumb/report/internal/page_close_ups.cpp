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
constexpr double same_storey = 1.5;          ///< Heights within this many yards belong to one storey.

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
    std::vector<std::size_t> findings = {};  ///< The indices of the findings that the close-up serves.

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

/// A finding that is to get pictures.
struct Subject {
    std::size_t index;  ///< Of the audit's findings.
    const Finding* finding;
    const WorldMap* map;
    CanonicalPoint point;
    std::optional<Framing> framing = {};  ///< Set once the finding has side views.
};

/// The height of the row, or of the floor that the row has sunk through. A row deep inside a building keeps
/// its own height, because its room is more likely beside it than above it.
double storey_of(const WorldMap& map, const Finding& finding, CanonicalPosition row) {
    const Ground ground = map.ground_at(row);
    // A finding about a facing, say, names no floor, and yet its row may have sunk.
    const double nearest = finding.ground_z.value_or(nearest_floor(ground, row.z()).value_or(row.z()));
    const double floor = std::max(row.z(), nearest);
    const bool is_deep = !finding.fixed_z && floor > row.z() + 2 * head_room;
    return is_deep && ground.near_building ? row.z() : floor;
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

/// Returns the finding's `Sounding`, and sets its framing.
nlohmann::json sound(Subject& subject) try {
    subject.framing = framing_of(*subject.map, *subject.finding);
    return sounding_json(*subject.map, *subject.finding);
} catch (const Error& error) {
    subject.framing.reset();
    return {{"problem", undrawn_text(error)}};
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

const WorldMap* map_with_data(const World& world, MapId id) {
    return world.data() != nullptr ? world.find_map(id) : nullptr;
}

/// The findings of one severity that can be drawn, in an order that keeps neighbours together: only the
/// findings of one batch can share a close-up.
std::vector<Subject> subjects_of(const World& world, const AuditResult& result, Severity severity) {
    std::vector<Subject> subjects;
    for (std::size_t i = 0; i < result.findings.size(); ++i) {
        const Finding& finding = result.findings[i];
        const auto marker = finding.severity == severity ? marker_of(finding) : std::nullopt;
        const WorldMap* map = marker ? map_with_data(world, *finding.map) : nullptr;
        if (map != nullptr) subjects.push_back({i, &finding, map, to_point(*marker)});
    }
    std::ranges::stable_sort(subjects, {}, [](const Subject& subject) {
        const Chunk chunk = to_chunk(subject.point);
        return std::tuple(*subject.finding->map, chunk.tile().y(), chunk.tile().x(), chunk.y() / 2,
                          chunk.x());
    });
    return subjects;
}

/// Draws pictures on every core, and moves them into the page's data. Each function returns false once a
/// picture does not fit. A batch is on one map.
struct Illustrator {
    nlohmann::json& data;
    PageAlbum& album;
    const PageOptions& options;

    [[nodiscard]] bool add_all(std::span<Subject> subjects) const {
        return in_batches(subjects, &Illustrator::add_side_views) &&
               in_batches(subjects, &Illustrator::add_views_from_above);
    }

    [[nodiscard]] bool in_batches(std::span<Subject> subjects,
                                  bool (Illustrator::*add)(std::span<Subject>) const) const {
        // Small enough that its tiles stay in the cache, and that little is drawn in vain when the album
        // fills.
        constexpr std::size_t batch_size = 128;
        bool fits = true;
        for (std::size_t done = 0; done < subjects.size();) {
            std::size_t size = 1;
            while (size < batch_size && done + size < subjects.size() &&
                   subjects[done + size].map == subjects[done].map)
                ++size;
            fits = (this->*add)(subjects.subspan(done, size));
            done = fits ? done + size : subjects.size();
            if (options.progress) options.progress(done, subjects.size());
        }
        return fits;
    }

    [[nodiscard]] bool add_side_views(std::span<Subject> batch) const {
        std::vector<CanonicalPoint> points;
        for (const Subject& subject : batch) points.push_back(subject.point);
        std::vector<nlohmann::json> soundings(batch.size());
        batch.front().map->for_each_by_tile(points, [&](std::size_t i) { soundings[i] = sound(batch[i]); });
        for (std::size_t i = 0; i < batch.size(); ++i) {
            if (!album.admit(soundings[i])) return false;
            data["findings"][batch[i].index]["sounding"] = std::move(soundings[i]);
        }
        return true;
    }

    [[nodiscard]] bool add_views_from_above(std::span<Subject> batch) const {
        const WorldMap& map = *batch.front().map;
        std::vector<CloseUp> close_ups;
        std::vector<CanonicalPoint> points;
        for (const Subject& subject : batch) {
            if (!subject.framing) continue;
            const auto serves = [&](const CloseUp& each) { return each.serves(*subject.framing); };
            const auto shared = std::ranges::find_if(close_ups, serves);
            CloseUp& close_up =
                shared != close_ups.end() ? *shared : close_ups.emplace_back(*subject.framing);
            if (close_up.findings.empty()) points.push_back(to_point(close_up.centre));
            close_up.findings.push_back(subject.index);
        }
        map.for_each_by_tile(points, [&](std::size_t i) { draw(map, close_ups[i]); });
        for (CloseUp& close_up : close_ups) {
            album.report_damage(map, close_up.damaged);
            if (!album.admit(close_up.json)) return false;
            for (const std::size_t index : close_up.findings)
                data["findings"][index]["sounding"]["closeUp"] = data["closeUps"].size();
            data["closeUps"].push_back(std::move(close_up.json));
        }
        return true;
    }
};

}  // namespace

void add_close_ups(nlohmann::json& data, const World& world, const AuditResult& result,
                   const PageOptions& options, PageAlbum& album) {
    data["closeUps"] = nlohmann::json::array();
    data["sectionStep"] = section_step;
    for (std::size_t i = 0; i < result.findings.size(); ++i) {
        const Finding& finding = result.findings[i];
        if (marker_of(finding) && map_with_data(world, *finding.map) == nullptr)
            data["findings"][i]["sounding"] = {{"problem", "There is no game data for this map."}};
    }
    for (const Severity severity : {Severity::error, Severity::note}) {
        std::vector<Subject> subjects = subjects_of(world, result, severity);
        if (!Illustrator{data, album, options}.add_all(subjects)) return;
    }
}

}  // namespace plumb::report_detail
