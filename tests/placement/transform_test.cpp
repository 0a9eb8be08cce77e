#include "plumb/placement/transform.h"

#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include "plumb/coords/measure.h"

namespace plumb::test {
namespace {

constexpr CanonicalPosition origin(0, 0, 0);

template <class Space>
void expect_near(Position<Space> a, Position<Space> b, double tolerance = 1e-7) {
    EXPECT_NEAR(a.x(), b.x(), tolerance);
    EXPECT_NEAR(a.y(), b.y(), tolerance);
    EXPECT_NEAR(a.z(), b.z(), tolerance);
}

/// Hamilton's q v q*, which shares nothing with the matrices under test.
template <class Space>
Position<Space> rotated(Quaternion q, Position<Space> v) {
    const auto product = [](Quaternion a, Quaternion b) {
        return Quaternion{
            a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
    };
    const Quaternion r = product(product(q, {v.x(), v.y(), v.z(), 0}), {-q.x, -q.y, -q.z, q.w});
    return Position<Space>(r.x, r.y, r.z);
}

template <class Space>
Position<Space> difference(Position<Space> a, Position<Space> b) {
    return Position<Space>(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
}

/// Half turns, where a quaternion's w is 0, and then seeded angles.
std::vector<PlacementAngles> some_angles() {
    std::vector<PlacementAngles> angles{{0, 0, 0}, {0, 180, 0}, {180, 0, 0}, {0, 0, 180}, {90, 90, 90}};
    std::mt19937 random(1);
    std::uniform_real_distribution<double> degrees(-360, 360);
    while (angles.size() < 100) angles.push_back({degrees(random), degrees(random), degrees(random)});
    return angles;
}

TEST(ModelTransform, EachAngleTurnsAboutItsOwnAxis) {
    const auto place = [](const PlacementAngles& angles) {
        return ModelTransform::of_record(to_vmap(origin), angles).to_world(ModelPosition(1, 2, 3));
    };
    expect_near(place({0, 0, 0}), CanonicalPosition(-1, -2, 3));
    expect_near(place({90, 0, 0}), CanonicalPosition(-3, -2, -1));
    expect_near(place({0, 90, 0}), CanonicalPosition(2, -1, 3));
    expect_near(place({0, 0, 90}), CanonicalPosition(-1, 3, 2));
    // About x to (1, -3, 2), about y to (2, -3, -1), about z to (3, 2, -1), then half way round.
    expect_near(place({90, 90, 90}), CanonicalPosition(-3, -2, -1));
}

TEST(ModelTransform, ARecordMeansTheSameInAnAdtAndInAVmap) {
    const CanonicalPosition at(100, 200, 30);
    for (const auto& transform : {ModelTransform::of_record(to_placement(at), {0, 180, 0}, 2),
                                  ModelTransform::of_record(to_vmap(at), {0, 180, 0}, 2)}) {
        expect_near(transform.to_world(ModelPosition(1, 2, 3)), CanonicalPosition(102, 204, 36));
    }
}

TEST(ModelTransform, ToModelUndoesToWorldAndLengthsScale) {
    const ModelPosition v(3, -4, 12);
    for (const PlacementAngles& angles : some_angles()) {
        const auto transform =
            ModelTransform::of_record(to_vmap(CanonicalPosition(-16000, 15000, 90)), angles, 2.5);
        expect_near(transform.to_model(transform.to_world(v)), v);
        EXPECT_NEAR(distance(transform.to_world(v), transform.position()), 13 * 2.5, 1e-9);
    }
}

TEST(ModelTransform, ItsQuaternionTurnsPointsAsItDoesInEverySpace) {
    const auto check = [](auto convert) {
        const auto offset = [&](CanonicalPosition p) { return difference(convert(p), convert(origin)); };
        for (const PlacementAngles& angles : some_angles()) {
            const auto transform = ModelTransform::of_record(to_vmap(origin), angles);
            const CanonicalPosition placed = transform.to_world(ModelPosition(3, -4, 12));
            const CanonicalPosition vertex(3, -4, 12);
            expect_near(rotated(transform.rotation_in(convert), offset(vertex)), offset(placed));
            EXPECT_GE(transform.rotation_in(convert).w, 0);
        }
    };
    check([](CanonicalPosition p) { return p; });
    check([](CanonicalPosition p) { return to_server(p); });
    check([](CanonicalPosition p) { return to_placement(p); });
    check([](CanonicalPosition p) { return to_godot(p); });
    check([](CanonicalPosition p) { return to_unity(p); });
    check([](CanonicalPosition p) { return to_unreal(p); });
}

TEST(ModelTransform, AnInnerDoodadIsPlacedInItsBuildingAndThenWithIt) {
    const InnerPlacement inner{ModelPosition(5, 6, 7), {0.1, -0.5, 0.7, 0.5}, 0.5};
    const ModelPosition turned = rotated(inner.rotation, ModelPosition(1, 2, 3));
    const ModelPosition in_building(5 + turned.x() / 2, 6 + turned.y() / 2, 7 + turned.z() / 2);
    for (const PlacementAngles& angles : some_angles()) {
        const auto building = ModelTransform::of_record(to_vmap(CanonicalPosition(10, 20, 30)), angles, 3);
        expect_near(building.of_inner(inner).to_world(ModelPosition(1, 2, 3)),
                    building.to_world(in_building));
    }
}

TEST(ModelTransform, ATurnedBoxGrowsToHoldItsCorners) {
    const auto box = ModelTransform::of_record(to_vmap(origin), {0, 45, 0})
                         .to_world(ModelBox{ModelPosition(-1, -1, 0), ModelPosition(1, 1, 2)});
    expect_near(box.min, CanonicalPosition(-std::numbers::sqrt2, -std::numbers::sqrt2, 0));
    expect_near(box.max, CanonicalPosition(std::numbers::sqrt2, std::numbers::sqrt2, 2));
}

TEST(ModelTransform, ItsFloatMatrixKeepsItsDigitsAtTheMapsCorner) {
    const CanonicalPosition near(17000, -17000, 0);
    const auto transform =
        ModelTransform::of_record(to_vmap(CanonicalPosition(17001.0003, -17002.0007, 5)), {10, 20, 30}, 2);
    const auto m = transform.matrix_from(near);
    const auto row = [&](std::size_t i) { return double{m[i] + 2 * m[i + 1] + 3 * m[i + 2] + m[i + 3]}; };
    expect_near(CanonicalPosition(row(0), row(4), row(8)),
                difference(transform.to_world(ModelPosition(1, 2, 3)), near), 1e-5);
}

}  // namespace
}  // namespace plumb::test
