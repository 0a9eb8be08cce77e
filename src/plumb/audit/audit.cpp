#include "plumb/audit/audit.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <tuple>
#include <utility>

#include "plumb/audit/internal/rules.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"

namespace plumb {
namespace {

class Progress {
public:
    Progress(const AuditOptions& options, std::size_t total) : options_(options), total_(total) {}

    void count_one() {
        if (!options_.progress) return;
        const std::size_t done = ++done_;
        if (done % 1024 != 0 && done != total_) return;
        const std::lock_guard lock(reporting_);
        options_.progress(done_, total_);
    }

private:
    const AuditOptions& options_;
    std::size_t total_;
    std::atomic<std::size_t> done_ = 0;
    std::mutex reporting_;
};

void check_all_ground(const AuditContext& context, std::span<Subject> subjects) {
    std::map<MapId, std::vector<Subject*>> by_map;
    std::size_t total = 0;
    for (Subject& subject : subjects) {
        if (!subject.selected || !subject.stands) continue;
        if (context.world.data() != nullptr) {
            by_map[*subject.map].push_back(&subject);
            ++total;
        } else if (context.wants_ground() || (context.wants(Rule::wrong_zone) && subject.stored_zone)) {
            subject.cannot_judge("no game data was given");
        }
    }
    Progress progress(context.options, total);
    for (const auto& entry : by_map) {
        const WorldMap& map = context.world.map(entry.first);
        const std::vector<Subject*>& on_map = entry.second;
        std::vector<CanonicalPoint> points;
        points.reserve(on_map.size());
        for (const Subject* subject : on_map) points.push_back(to_point(to_canonical(*subject->position)));
        map.for_each_by_tile(points, [&](std::size_t i) {
            try {
                check_ground(context, map, *on_map[i]);
            } catch (const Error& damage) {
                on_map[i]->cannot_judge(damage.what());
            }
            progress.count_one();
        });
    }
}

bool is_in_zones(const Subject& subject, const std::vector<AreaId>& zones) {
    const auto is_wanted = [&](std::optional<AreaId> area) { return std::ranges::count(zones, area) > 0; };
    if (!subject.region) return is_wanted(subject.stored_zone) || is_wanted(subject.stored_area);
    return is_wanted(subject.region->area.id) ||
           (subject.region->zone && is_wanted(subject.region->zone->id));
}

/// A row that nothing places, for lack of a tile, may be in any zone of its map.
bool may_be_in_zones(const AuditContext& context, const Subject& subject) {
    if (subject.region || subject.stored_zone || subject.unchecked.empty() || !subject.stands) return false;
    return std::ranges::any_of(context.world.tables().areas, [&](const auto& area) {
        return area.map == subject.map && std::ranges::count(context.options.zones, area.id) > 0;
    });
}

AuditResult sum_up(const AuditContext& context, std::span<Subject> subjects) {
    AuditResult result;
    for (Subject& subject : subjects) {
        if (!subject.selected) continue;
        if (!context.options.zones.empty() && !is_in_zones(subject, context.options.zones)) {
            if (!may_be_in_zones(context, subject)) continue;
            subject.findings.clear();
        }
        for (Finding& finding : subject.findings) {
            if (context.wants(finding.rule)) result.findings.push_back(std::move(finding));
        }
        const Origin& row = *subject.row;
        if (subject.unchecked.empty()) {
            ++result.checked;
        } else {
            result.unchecked.push_back(
                {std::move(subject.unchecked), row.table->name, key_text(row), *row.file, row.line});
        }
    }
    std::ranges::stable_sort(result.findings, {},
                             [](const Finding& f) { return std::tie(*f.row.file, f.row.line); });
    return result;
}

}  // namespace

MapId parse_map_filter(const World& world, std::string_view text) {
    const auto id = parse_integer(text);
    return id && std::in_range<std::uint32_t>(*id) ? static_cast<MapId>(*id) : world.map(text).require_id();
}

AuditResult audit(const World& world, const WorldDb& db, const AuditOptions& options) {
    if (!(options.error_yards > 0 && options.note_yards > 0))
        throw Error("a tolerance is not above 0", "Give it in yards.");
    const AuditContext context{world, db, options};
    std::vector<Subject> subjects = gather_subjects(context);
    check_numbers(context, subjects);
    if (context.wants_ground() || context.wants(Rule::wrong_zone) || context.wants(Rule::no_graveyard) ||
        !options.zones.empty()) {
        check_all_ground(context, subjects);
    }
    excuse_supported(context, subjects);
    if (world.data() != nullptr && context.wants(Rule::swapped_axes)) check_axes(context, subjects);
    if (context.wants(Rule::duplicate)) check_duplicates(subjects);
    check_links(context, subjects);
    return sum_up(context, subjects);
}

std::vector<Unchecked> unread_positions(const Database& database) {
    std::vector<Unchecked> unread;
    for (const DbWarning& warning : database.warnings()) {
        if (!warning.lost_from) continue;
        unread.push_back({"a row or a whole statement was left out, with a warning", *warning.lost_from, "",
                          warning.file, warning.line});
    }
    for (const UnmatchedUpdate& update : database.unmatched_updates())
        unread.push_back(
            {"an UPDATE of a position matches no row", update.table, "", update.file, update.line});
    return unread;
}

}  // namespace plumb
