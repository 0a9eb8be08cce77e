#include <cmath>
#include <numbers>
#include <span>

#include "plumb/viewer/internal/shapes.h"

namespace plumb::viewer {
namespace {

struct Ring {
    float height;
    float radius;
};

/// Spins an outline, given from the bottom up, about the vertical.
void add_spun(Geometry& geometry, std::initializer_list<Ring> outline, Colour colour) {
    constexpr int sides = 12;
    const auto at = [](Ring ring, int side) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(side % sides) / sides;
        return glm::vec3(ring.radius * std::sin(angle), ring.height, ring.radius * std::cos(angle));
    };
    const std::span rings(outline);
    for (std::size_t i = 1; i < rings.size(); ++i) {
        for (int side = 0; side < sides; ++side) {
            const Ring low = rings[i - 1];
            const Ring high = rings[i];
            geometry.add_face({at(low, side), at(low, side + 1), at(high, side + 1)}, colour);
            geometry.add_face({at(low, side), at(high, side + 1), at(high, side)}, colour);
        }
    }
}

void add_box(Geometry& geometry, glm::vec3 low, glm::vec3 high, Colour colour) {
    const auto at = [&](int corner) {
        return glm::vec3(corner & 1 ? high.x : low.x, corner & 2 ? high.y : low.y,
                         corner & 4 ? high.z : low.z);
    };
    const auto face = [&](int a, int b, int c, int d) {
        geometry.add_face({at(a), at(b), at(c), at(d)}, colour);
    };
    face(0, 4, 6, 2);
    face(1, 3, 7, 5);
    face(0, 1, 5, 4);
    face(2, 6, 7, 3);
    face(0, 2, 3, 1);
    face(4, 5, 7, 6);
}

/// A chess pawn, with a visor on the side that it faces.
void add_pawn(Geometry& geometry, Colour colour) {
    add_spun(geometry, {{0, 0}, {0, 0.5}, {0.1F, 0.46F}, {0.45F, 0.27F}, {0.64F, 0.42F}, {0.72F, 0.12F}},
             colour);
    add_spun(geometry, {{0.72F, 0.12F}, {0.79F, 0.29F}, {0.92F, 0.29F}, {0.98F, 0.16F}, {1, 0}}, colour);
    add_box(geometry, {-0.18, 0.83, -0.36}, {0.18, 0.89, 0}, {0.15, 0.15, 0.18, 1});
}

}  // namespace

Geometry entity_shape(net::EntityKind kind) {
    Geometry shape;
    switch (kind) {
        case net::EntityKind::player: add_pawn(shape, {0.20, 0.45, 0.95, 1}); break;
        case net::EntityKind::creature: add_pawn(shape, {0.92, 0.42, 0.16, 1}); break;
        case net::EntityKind::game_object:
            add_box(shape, {-0.5, 0, -0.5}, {0.5, 1, 0.5}, {0.92, 0.76, 0.22, 1});
            break;
        case net::EntityKind::trigger:
            add_box(shape, glm::vec3(-0.5), glm::vec3(0.5), {0.35, 0.90, 1.0, 0.13});
            break;
    }
    shape.end_part();
    return shape;
}

Geometry marker_shape() {
    // Nothing that is lit can be pure magenta, so a script can find the marker by its colour.
    constexpr Colour magenta{1, 0, 1, 1};
    constexpr Colour outline{1, 1, 1, 1};

    Geometry shape;
    shape.add_face({{-0.22, 0, -0.5}, {0.22, 0, -0.5}, {0.22, 0, -2}, {-0.22, 0, -2}}, magenta);
    shape.add_face({{-1.1, 0, -2}, {1.1, 0, -2}, {0, 0, -4}}, magenta);
    const auto add_pin = [&](float more, Colour colour) {
        add_spun(shape,
                 {{-3 * more, 0},
                  {1.35F, 0.30F + more},
                  {1.62F, 0.35F + more},
                  {1.82F + more / 2, 0.29F + more},
                  {1.95F + more, 0.16F + more / 2},
                  {2 + more, 0}},
                 colour);
    };
    add_pin(0.05F, outline);
    add_pin(0, magenta);
    shape.end_part();
    return shape;
}

}  // namespace plumb::viewer
