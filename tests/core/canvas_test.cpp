#include "core/sketch/canvas.h"

#include "core/sketch/pose.h"
#include "tests/support/helpers.h"

namespace airglyph::testing {
namespace {

const glm::vec3 kEyes{0, 1.6F, 0};

glm::quat turn(float degrees, glm::vec3 axis) {
    return glm::angleAxis(glm::radians(degrees), axis);
}

/// Draws `sketch` on a plane posed relative to a person who faces `yaw`, and returns how far the
/// canvas puts any point from where it was meant to be, in a sketch of size 1.
double round_trip_error(const Sketch& sketch, float yaw, const Pose& plane) {
    const Pose person{kEyes + glm::vec3{2, 0, -3}, turn(yaw, kUp)};
    Sketch world = mapped(sketch, [&](Point p) {
        const glm::vec3 at = person.to_world(plane.to_world(0.4F * glm::vec3{p.position()}));
        return Point{at.x, at.y, at.z};
    });
    move_to_canvas(world.strokes, {person.position, person.heading()});

    const glm::dvec3 shift = world.strokes[0][0].position() / 0.4 - sketch.strokes[0][0].position();
    double worst = 0;
    for (std::size_t s = 0; s < sketch.strokes.size(); ++s) {
        for (std::size_t i = 0; i < sketch.strokes[s].size(); ++i) {
            worst = std::max(worst, glm::distance(world.strokes[s][i].position() / 0.4 - shift,
                                                  sketch.strokes[s][i].position()));
        }
    }
    return worst;
}

TEST_CASE("a flat sketch comes back as it was meant, however it was placed") {
    const glm::vec3 ahead{0, -0.3F, -0.45F};
    const std::vector<Pose> planes{
        {ahead},
        {ahead, turn(-60, kRight)},
        {ahead, turn(60, kRight)},
        {ahead, turn(60, kUp) * turn(-30, kRight)},
        {{0, -0.6F, -0.4F}, turn(-90, kRight)},  // A table top.
        {{0.5F, -0.2F, 0}, turn(-90, kUp)},      // Beside the right shoulder.
        {{-0.4F, 0, 0.1F}, turn(105, kUp)},      // A little behind the left one.
    };
    for (const Sketch& sketch : built_in_sketches()) {
        for (const float yaw : {0.0F, 90.0F, 180.0F, -137.0F}) {
            for (const Pose& plane : planes) CHECK(round_trip_error(sketch, yaw, plane) < 1e-3);
        }
    }
}

TEST_CASE("lines and solids keep the direction that the drawer faced") {
    const Pose ahead{{0, -0.2F, -0.5F}};
    const std::vector<Stroke> shapes{
        {{0, 0, 0}, {1, 0.3, 0}},
        {{0, 0, 0}, {0, 0, -1}},  // Straight away from the drawer.
        {{-0.7, 0, 0.2}, {-0.35, 0, 0.05}, {0, 0, 0}, {0.35, 0, 0.05}, {0.7, 0, 0.2}},  // A swipe.
        {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {1, 1, 1}},
        {{0.2, 0.3, 0.4}},
    };
    for (const Stroke& shape : shapes)
        CHECK(round_trip_error({.strokes = {shape}}, 70, ahead) < 1e-4);
}

TEST_CASE("a head that looks straight down still has a heading") {
    const Pose head{kEyes, turn(90, kUp) * turn(-90, kRight)};
    CHECK(glm::distance(head.heading(), glm::vec3{-1, 0, 0}) < 1e-5);
}

}  // namespace
}  // namespace airglyph::testing
