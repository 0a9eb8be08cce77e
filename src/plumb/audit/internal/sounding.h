#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "plumb/audit/internal/footing.h"

namespace plumb::audit_detail {

/// The zone and area at a row's position.
struct Whereabouts {
    std::optional<AreaId> area;
    std::optional<AreaId> zone;

    /// Why these may be wrong or are absent. Empty if they are certain.
    std::string doubt;

    friend auto operator<=>(const Whereabouts&, const Whereabouts&) = default;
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

    friend auto operator<=>(const Sounding&, const Sounding&) = default;
};

/// A sounding for each subject. Most say only "on a floor of this area", and rows share each such sounding.
class Soundings {
public:
    /// Each row starts with an empty sounding.
    explicit Soundings(std::size_t rows) : by_row_(rows, &kept_->own.emplace_back()) {}

    /// Threads may set different rows at once.
    void set(std::size_t row, Sounding sounding) {
        const Stance stance = sounding.footing.stance;
        const bool is_measured =
            stance == Stance::in_air || stance == Stance::under_ground || sounding.confinement;
        const std::scoped_lock lock(kept_->mutex);
        by_row_[row] = is_measured ? &kept_->own.emplace_back(std::move(sounding))
                                   : &*kept_->shared.insert(std::move(sounding)).first;
    }

    [[nodiscard]] const Sounding& operator[](std::size_t row) const { return *by_row_[row]; }

private:
    struct Kept {
        std::mutex mutex;
        std::set<Sounding> shared;
        std::deque<Sounding> own;
    };

    std::unique_ptr<Kept> kept_ = std::make_unique<Kept>();
    std::vector<const Sounding*> by_row_;
};

}  // namespace plumb::audit_detail
