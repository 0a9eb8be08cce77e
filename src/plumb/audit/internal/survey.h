#pragma once

/// The facts about each row that the rules judge. They are gathered once, and no rule can change them.

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plumb/audit/internal/footing.h"
#include "plumb/audit/internal/subject.h"
#include "plumb/audit/internal/ways.h"

namespace plumb::audit_detail {

/// The zone and area at a row's position.
struct Whereabouts {
    std::optional<AreaId> area;
    std::optional<AreaId> zone;

    /// Why these may be wrong or are absent. Empty if they are certain.
    std::string doubt;
};

/// Whether a row is inside a tree, a rock or a wall.
struct Confinement {
    std::optional<EnclosingSolid> solid;  ///< None if that cannot be told.
    std::string missing_model;  ///< Why it cannot be told. Empty if the map's models are all unknown.
    bool sticks_out;            ///< The row's own model is wider than the way to the nearest face.
};

/// What the world holds at one row's position.
struct Sounding {
    std::optional<MapId> map;  ///< Of a path's several maps, the one that suits the row best.
    Footing footing;
    Whereabouts whereabouts;
    std::unique_ptr<const Confinement>
        confinement;  ///< Null for a row that is in the open, or was not tested.
};

/// The mistake that explains a row which is nowhere: put right, the row is on a floor.
struct Explanation {
    Rule rule;               ///< `swapped_axes` or `wrong_map`.
    std::string_view cause;  ///< For `swapped_axes`, such as "X and Y are swapped".
    MapId map;
    CanonicalPosition meant;
};

/// Everything that is known of one row.
struct Survey {
    const Subject& subject;
    std::optional<MapId> map;
    const Footing& footing;
    const Whereabouts& whereabouts;
    const Confinement* confinement;
    const Explanation* explanation;  ///< Null if there is none.
    const Subject* twin;             ///< Another spawn of the same thing in the same spot, or null.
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
[[nodiscard]] std::vector<Sounding> take_soundings(const Sources& sources, std::span<const Subject> subjects);

[[nodiscard]] ByRow<Explanation> find_explanations(const Sources& sources, std::span<const Subject> subjects,
                                                   std::span<const Sounding> soundings);

[[nodiscard]] ByRow<const Subject*> find_twins(const Sources& sources, std::span<const Subject> subjects);

/// What the earlier stages found, for the stages that search a navigation mesh.
struct Groundwork {
    std::span<const Subject> subjects;
    std::span<const Sounding> soundings;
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
          soundings_(take_soundings(sources, subjects_.all)),
          explanations_(find_explanations(sources, subjects_.all, soundings_)),
          twins_(find_twins(sources, subjects_.all)),
          meshes_(sources, subjects_.all),
          legs_(walk_legs(sources, {subjects_.all, soundings_, explanations_}, meshes_)),
          access_(find_access(sources, {subjects_.all, soundings_, explanations_}, meshes_)) {}

    [[nodiscard]] std::size_t size() const { return subjects_.all.size(); }

    [[nodiscard]] Survey operator[](std::size_t row) const {
        const Sounding& sounding = soundings_[row];
        const auto explanation = explanations_.find(row);
        const auto twin = twins_.find(row);
        const auto legs = legs_.find(row);
        const auto access = access_.find(row);
        return {subjects_.all[row],
                sounding.map ? sounding.map : subjects_.all[row].map,
                sounding.footing,
                sounding.whereabouts,
                sounding.confinement.get(),
                explanation != explanations_.end() ? &explanation->second : nullptr,
                twin != twins_.end() ? twin->second : nullptr,
                legs != legs_.end() ? std::span(legs->second) : std::span<const Leg>(),
                access != access_.end() ? &access->second : nullptr,
                meshes_};
    }

private:
    const Subjects subjects_;
    const std::vector<Sounding> soundings_;
    const ByRow<Explanation> explanations_;
    const ByRow<const Subject*> twins_;
    const Meshes meshes_;
    const ByRow<std::vector<Leg>> legs_;
    const ByRow<Access> access_;
};

}  // namespace plumb::audit_detail
