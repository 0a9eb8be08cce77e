#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "plumb/coords/box.h"

namespace plumb::audit_detail {

using Cube = std::array<std::int32_t, 3>;

/// The position must be on the map.
[[nodiscard]] inline Cube cube_of(CanonicalPosition p, double cube_yards) {
    const auto index = [&](double yards) {
        return static_cast<std::int32_t>(std::floor(yards / cube_yards));
    };
    return {index(p.x()), index(p.y()), index(p.z())};
}

/// Values kept by position, in cubes of one size, for finding those near a position. `group` keeps apart
/// values that never need each other, such as those of two maps.
template <class Value>
class SpotGrid {
public:
    explicit SpotGrid(double cube_yards) : cube_yards_(cube_yards) {}

    /// The values in the cube that holds `position`.
    [[nodiscard]] std::vector<Value>& at(std::uint64_t group, CanonicalPosition position) {
        return cubes_[{group, cube_of(position, cube_yards_)}];
    }

    /// Calls `visit` with the values of each cube that `box` touches, until it returns true.
    template <class Visit>
    void search(std::uint64_t group, const CanonicalBox& box, const Visit& visit) const {
        const Cube first = cube_of(box.min, cube_yards_);
        const Cube last = cube_of(box.max, cube_yards_);
        for (Cube cube = first; cube[0] <= last[0]; ++cube[0]) {
            for (cube[1] = first[1]; cube[1] <= last[1]; ++cube[1]) {
                for (cube[2] = first[2]; cube[2] <= last[2]; ++cube[2]) {
                    const auto found = cubes_.find({group, cube});
                    if (found != cubes_.end() && visit(found->second)) return;
                }
            }
        }
    }

private:
    struct Key {
        std::uint64_t group;
        Cube cube;

        friend bool operator==(const Key&, const Key&) = default;
    };

    struct HashKey {
        std::size_t operator()(const Key& key) const {
            std::uint64_t hash = key.group;
            for (const std::int32_t index : key.cube)
                hash = (hash + static_cast<std::uint32_t>(index)) * 0x9E3779B97F4A7C15U;
            return hash ^ (hash >> 32U);
        }
    };

    double cube_yards_;
    std::unordered_map<Key, std::vector<Value>, HashKey> cubes_;
};

}  // namespace plumb::audit_detail
