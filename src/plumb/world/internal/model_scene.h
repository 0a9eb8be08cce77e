#pragma once

#include <optional>
#include <span>
#include <vector>

#include "plumb/world/internal/crowd.h"
#include "plumb/world/internal/placed_body.h"

namespace plumb::world_detail {

/// A surface that faces up, where a vertical line meets it.
struct Surface {
    double z;
    const ModelInstance* instance = nullptr;  ///< Null for terrain.
    const ModelGroup* group = nullptr;
};

/// When a scene reads its models.
enum class Reading {
    at_once,
    when_touched,  ///< For placements of which `GameData::has_exact_placements` holds.
};

/// The models of one tile, or a map's own, found by where they stand.
class ModelScene {
public:
    /// `placed` must outlive the scene.
    ModelScene(std::span<const PlacedModel> placed, Reading reading, ModelStore& store);

    [[nodiscard]] bool empty() const { return !reach_; }

    /// Every body, in the order of the placements, with each building's doodads after the building.
    [[nodiscard]] std::vector<const PlacedBody*> bodies() const;

    /// The bodies that reach a box or come close, in the same order.
    [[nodiscard]] std::vector<const PlacedBody*> bodies_in(const CanonicalBox& box) const;

    /// Calls `visit(body)` for each body that reaches a vertical line or comes close, in the same order.
    template <class Visit>
    void for_each_at(CanonicalPoint point, double lowest, double highest, const Visit& visit) const {
        for (const std::uint32_t index : grid_.at(point.x(), point.y())) {
            const CanonicalBox& reach = entries_[index].reach;
            if (covers(reach, point) && reach.max.z() >= lowest && reach.min.z() <= highest)
                visit(body(index));
        }
    }

    /// Replaces `floor` with the surface nearest to `position`, if that is nearer and no more than
    /// `floor_reach` above it.
    void find_nearer_floor(CanonicalPosition position, std::optional<double>& floor) const;

    /// Appends every surface on the line, in no order and perhaps more than once.
    void add_floors(CanonicalPoint point, std::vector<Surface>& floors, double lowest = -1e9,
                    double highest = 1e9) const;

    /// What a part of a segment meets first, as fractions of the whole segment. Infinite for nothing.
    struct Meeting {
        double triangle = no_hit;  ///< Whichever way the triangle faces.
        double gap = no_hit;       ///< A gap past the triangle may be overlooked.
    };
    [[nodiscard]] Meeting trace(const Segment& segment, Stretch part) const;

    /// Where a segment first meets the front of a face, as a fraction of its length, and the first back of a
    /// face that comes no later. A fraction is infinite if there is no such face.
    struct FirstFaces {
        double front = no_hit;
        double back = no_hit;
        const ModelInstance* back_of = nullptr;  ///< Null if there is no such back.
    };
    [[nodiscard]] FirstFaces first_faces(const Segment& segment) const;

    /// Whether a model that is missing, damaged or unknown may have surfaces in a box.
    [[nodiscard]] bool meets_missing(const CanonicalBox& box) const;

private:
    struct Entry {
        /// Queries outside this box pass the body by. It includes `body_margin`.
        CanonicalBox reach{CanonicalPosition(0, 0, 0), CanonicalPosition(0, 0, 0)};
        Lazy<PlacedBody> body;
    };

    [[nodiscard]] const PlacedBody& body(std::uint32_t index) const {
        return entries_[index].body.get([&] { return read_body(index); });
    }
    [[nodiscard]] std::unique_ptr<const PlacedBody> read_body(std::uint32_t index) const;

    /// Makes an entry, with its body, for each placement and each doodad inside a placement.
    void read_all();

    /// Calls `visit(index)` for each entry that reaches a box, and whose reach passes `is_wanted`.
    template <class IsWanted, class Visit>
    void for_each_in(const CanonicalBox& box, const IsWanted& is_wanted, const Visit& visit) const;
    template <class Visit>
    void for_each_in(const CanonicalBox& box, const Visit& visit) const;

    /// Calls `visit(body, near)` for each body that `part` may meet, and the stretch in which it may. `visit`
    /// may shorten `part`.
    template <class Visit>
    void for_each_along(const Segment& segment, const Stretch& part, const Visit& visit) const;

    FootprintGrid grid_;
    std::vector<Entry> entries_;
    std::optional<CanonicalBox> reach_;  ///< Of all the entries.
    std::span<const PlacedModel> placed_;
    Lazy<Crowd> crowd_;  ///< Of `placed_`, for `read_body`.
    ModelStore* store_;
    Charge charge_;
};

}  // namespace plumb::world_detail
