/// The rules that compare a spawn with the spawns around it.

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "plumb/audit/internal/rules.h"

namespace plumb {
namespace {

constexpr double same_spot = 0.05;

/// The tables give no object's size: these are how far from its origin something may rest on it.
struct Reach {
    double sideways;
    double upward;
};
constexpr Reach of_furniture{2.5, 4};
constexpr Reach of_platform{25, 40};

/// Spawns by map and X, for finding those near a point.
class SpawnIndex {
public:
    template <class Wanted>
    SpawnIndex(std::span<Subject> subjects, const Wanted& wanted) {
        for (Subject& subject : subjects) {
            if (wanted(subject))
                entries_.push_back({*subject.map, subject.position->x(), subject.position->y(), &subject});
        }
        std::ranges::sort(entries_);
    }

    /// The first within `range` over the ground for which `test` holds, or null.
    template <class Test>
    [[nodiscard]] const Subject* find_near(const Subject& from, double range, const Test& test) const {
        const ServerPosition at = *from.position;
        auto entry =
            std::ranges::lower_bound(entries_, Entry{*from.map, at.x() - range, at.y() - range, nullptr});
        for (; entry != entries_.end() && entry->map == from.map && entry->x <= at.x() + range; ++entry) {
            const bool near = std::abs(entry->y - at.y()) <= range &&
                              std::hypot(entry->x - at.x(), entry->y - at.y()) <= range;
            if (near && entry->subject != &from && test(*entry->subject)) return entry->subject;
        }
        return nullptr;
    }

private:
    struct Entry {
        MapId map;
        double x;
        double y;
        const Subject* subject;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    std::vector<Entry> entries_;
};

bool is_in_air(const Finding& finding) { return finding.rule == Rule::in_air; }
bool is_spawn(const Subject& subject) {
    return subject.kind() == TableKind::creatures || subject.kind() == TableKind::game_objects;
}

/// Lifts, map objects, destructible buildings and trapdoors.
bool is_platform(const WorldDb& db, const Subject& object) {
    return std::ranges::any_of(object.entries, [&](std::uint32_t entry) {
        const auto found = db.object_templates.find(entry);
        const std::uint32_t type = found != db.object_templates.end() ? found->second.type : 0;
        return type == 11 || type == 14 || type == 33 || type == 35;
    });
}

}  // namespace

void excuse_supported(const AuditContext& context, std::span<Subject> subjects) {
    std::vector<Subject*> floating;
    for (Subject& subject : subjects) {
        if (is_spawn(subject) && std::ranges::any_of(subject.findings, is_in_air))
            floating.push_back(&subject);
    }
    if (floating.empty()) return;
    const auto is_object = [](const Subject& subject) { return subject.kind() == TableKind::game_objects; };
    const SpawnIndex objects(subjects, is_object);
    const SpawnIndex platforms(subjects,
                               [&](const Subject& s) { return is_object(s) && is_platform(context.db, s); });

    // From the bottom up, so that each of a stack is excused before the one on top of it asks.
    std::ranges::sort(floating, {}, [](const Subject* subject) { return subject->position->z(); });
    for (Subject* subject : floating) {
        bool on_unchecked = false;
        const auto rests_on = [&](const SpawnIndex& index, Reach reach) {
            return index.find_near(*subject, reach.sideways, [&](const Subject& under) {
                const double rise = subject->position->z() - under.position->z();
                if (rise <= same_spot || rise > reach.upward ||
                    std::ranges::any_of(under.findings, is_in_air))
                    return false;
                on_unchecked = on_unchecked || !under.unchecked.empty();
                return under.unchecked.empty();
            }) != nullptr;
        };
        const bool supported = rests_on(objects, of_furniture) || rests_on(platforms, of_platform);
        if (supported || on_unchecked) std::erase_if(subject->findings, is_in_air);
        if (!supported && on_unchecked) subject->cannot_judge("it may rest on an object that is unchecked");
    }
}

void check_duplicates(std::span<Subject> subjects) {
    const auto is_known_spawn = [](const Subject& subject) {
        return is_spawn(subject) && !subject.entries.empty();
    };
    const SpawnIndex spawns(subjects, is_known_spawn);
    for (Subject& subject : subjects) {
        if (!subject.selected || !is_known_spawn(subject)) continue;
        // Of two that are both audited, the later is the duplicate.
        const Subject* twin = spawns.find_near(subject, same_spot, [&](const Subject& other) {
            return (&other < &subject || !other.selected) && other.kind() == subject.kind() &&
                   std::ranges::equal(other.entries, subject.entries) &&
                   std::abs(other.position->z() - subject.position->z()) <= same_spot;
        });
        if (twin == nullptr) continue;
        subject.report(Rule::duplicate, Severity::note,
                       fmt::format("{} is the same thing in the same spot", key_text(*twin->row)));
    }
}

}  // namespace plumb
