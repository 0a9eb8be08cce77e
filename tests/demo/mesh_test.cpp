#include "plumb/demo/internal/mesh.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

namespace plumb::demo {
namespace {

/// By the divergence theorem: positive only if the triangles face outward.
double signed_volume(const Mesh& mesh) {
    double sum = 0;
    for (const auto& [i, j, k] : mesh.triangles) {
        const ModelPosition a = mesh.vertices.at(i).position();
        const ModelPosition b = mesh.vertices.at(j).position();
        const ModelPosition c = mesh.vertices.at(k).position();
        sum += a.x() * (b.y() * c.z() - b.z() * c.y()) + a.y() * (b.z() * c.x() - b.x() * c.z()) +
               a.z() * (b.x() * c.y() - b.y() * c.x());
    }
    return sum / 6;
}

/// Every edge is walked as often one way as the other.
bool is_closed(const Mesh& mesh) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> balance;
    for (const ModelTriangle& triangle : mesh.triangles) {
        for (int i = 0; i < 3; ++i) {
            ++balance[{triangle[i], triangle[(i + 1) % 3]}];
            --balance[{triangle[(i + 1) % 3], triangle[i]}];
        }
    }
    return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
}

TEST(DemoMesh, EachSolidIsClosedFacesOutwardAndHasItsTextbookVolume) {
    for (const auto& [mesh, volume] : std::vector<std::pair<Mesh, double>>{
             {Mesh().box({1, 3}, {2, 5}, {3, 7}), 24},
             {Mesh().ramp({1, 3}, {2, 5}, 3, 3, 7), 12},
             {Mesh().gable({1, 3}, {2, 5}, {3, 7}), 12},
             {Mesh().gable({2, 5}, {1, 3}, {3, 7}), 12},
             {Mesh().lathe(5, 6, Sides::twelve, {{1, 2}, {6, 2}}), 60},
             {Mesh().lathe(5, 6, Sides::six, {{1, 2}, {4, 0}}), 6 * std::sqrt(3.0)},
             {Mesh().lathe(5, 6, Sides::four, {{-1, 0}, {0, 1}, {1, 0}}), 4.0 / 3},
         }) {
        EXPECT_TRUE(is_closed(mesh)) << volume;
        EXPECT_NEAR(signed_volume(mesh), volume, 1e-4);
    }
}

}  // namespace
}  // namespace plumb::demo
