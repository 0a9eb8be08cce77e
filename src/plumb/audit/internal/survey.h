#pragma once

/// The facts about each row that the rules judge. They are gathered once, and no rule can change them.

#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "plumb/audit/internal/sounding.h"
#include "plumb/audit/internal/subject.h"
#include "plumb/audit/internal/ways.h"

namespace plumb::audit_detail {

/// The mistake that explains a row which is nowhere: put right, the row is on a floor.
struct Explanation {
    Rule rule;               ///< `swapped_axes` or `wrong_map`.
    std::string_view cause;  ///< For `swapped_axes`, such as "X and Y are swapped".
    MapId map;
    CanonicalPosition meant;
};

/// Everything that is known of one row.
struct Survey {
    Subject subject;
    std::optional<MapId> map;
    const Footing& footing;
    const Whereabouts& whereabouts;
    const Confinement* confinement;
    const Explanation* explanation;  ///< Null if there is none.
    std::optional<Subject> twin;     ///< Another spawn of the same thing in the same spot.
    std::span<const Leg> legs;  ///< The legs that the row answers for, less those that are plainly sound.
    const Access* access;       ///< Null if players reach the row, or have no need to.
    const Meshes& meshes;
};

/// Facts that few rows have, by the row's index among the subjects.
template <class Fact>
using ByRow = std::map<std::size_t, Fact>;

/// Whether the row is of something that players must see or reach, and that stays where it is put.
[[nodiscard]] bool must_be_in_the_open(const Subject& subject);

// The stages of the survey. Each reads what the earlier stages returned.

/// One sounding for each subject, taken on every core.
[[nodiscard]] Soundings take_soundings(const Sources& sources, const Subjects& subjects);

[[nodiscard]] ByRow<Explanation> find_explanations(const Sources& sources, const Subjects& subjects,
                                                   const Soundings& soundings);

/// The row of each duplicate's twin.
[[nodiscard]] ByRow<std::size_t> find_twins(const Sources& sources, const Subjects& subjects);

/// What the earlier stages found, for the stages that search a navigation mesh.
struct Groundwork {
    const Subjects& subjects;
    const Soundings& soundings;
    const ByRow<Explanation>& explanations;

    /// False if a filter is sure to leave the row out.
    [[nodiscard]] bool is_audited(const Sources& sources, std::size_t row) const;

    /// The rule that reports the row as far from where it belongs, if any does. No way need lead to such a
    /// row.
    [[nodiscard]] std::optional<Rule> misplaced_by(const Sources& sources, std::size_t row) const;
};

/// A leg is filed under the row that it leads to, or under the row that it leaves if only that row is
/// audited.
[[nodiscard]] ByRow<std::vector<Leg>> walk_legs(const Sources& sources, const Groundwork& groundwork,
                                                const Meshes& meshes);

[[nodiscard]] ByRow<Access> find_access(const Sources& sources, const Groundwork& groundwork,
                                        const Meshes& meshes);

/// The surveys of all rows.
class Surveys {
public:
    explicit Surveys(const Sources& sources)
        : subjects_(gather_subjects(sources)),
          soundings_(take_soundings(sources, subjects_)),
          explanations_(find_explanations(sources, subjects_, soundings_)),
          twins_(find_twins(sources, subjects_)),
          meshes_(sources, subjects_),
          legs_(walk_legs(sources, {subjects_, soundings_, explanations_}, meshes_)),
          access_(find_access(sources, {subjects_, soundings_, explanations_}, meshes_)) {}

    [[nodiscard]] std::size_t size() const { return subjects_.size(); }

    [[nodiscard]] Survey operator[](std::size_t row) const {
        const Subject subject = subjects_[row];
        const Sounding& sounding = soundings_[row];
        const auto explanation = explanations_.find(row);
        const auto twin = twins_.find(row);
        const auto legs = legs_.find(row);
        const auto access = access_.find(row);
        return {subject,
                sounding.map ? sounding.map : subject.map,
                sounding.footing,
                sounding.whereabouts,
                sounding.confinement.get(),
                explanation != explanations_.end() ? &explanation->second : nullptr,
                twin != twins_.end() ? std::optional(subjects_[twin->second]) : std::nullopt,
                legs != legs_.end() ? std::span(legs->second) : std::span<const Leg>(),
                access != access_.end() ? &access->second : nullptr,
                meshes_};
    }

private:
    const Subjects subjects_;
    const Soundings soundings_;
    const ByRow<Explanation> explanations_;
    const ByRow<std::size_t> twins_;
    const Meshes meshes_;
    const ByRow<std::vector<Leg>> legs_;
    const ByRow<Access> access_;
};

}  // namespace plumb::audit_detail
