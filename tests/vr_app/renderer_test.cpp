#include <set>

#include "tests/support/helpers.h"
#include "vr_app/render/offscreen_renderer.h"

namespace airglyph::testing {
namespace {

constexpr glm::uvec2 kSize{320, 180};
const Pose kViewpoint{{0, 1.6F, 0}};

Colour pixel(const Picture& picture, unsigned x, unsigned y) {
    return picture.pixels[y * picture.size.x + x];
}

void add_line(Ink& ink, std::size_t stroke, float y, int points) {
    for (int i = 0; i < points; ++i)
        ink.add_point(stroke, {0.01F * static_cast<float>(i % 40) - 0.2F, y, -0.3F});
}

TEST_CASE("a panel's sRGB colour comes out as it went in, the right way up") {
    const Colour colour{200, 90, 20};
    Scene scene;
    scene.panels = {{std::make_shared<Panel>(Panel{{2, 2}, {Box{{0, 0, 1, 1}, colour, 0}}}),
                     {{0, 1.6F, -1}},
                     1}};
    const Picture picture = OffscreenRenderer{kSize}.take(scene, kViewpoint);

    const Colour top_left = pixel(picture, 100, 40);
    CHECK(std::abs(top_left.red - 200) + std::abs(top_left.green - 90) +
              std::abs(top_left.blue - 20) <=
          3);
    CHECK(pixel(picture, 220, 40).red < 40);
    CHECK(pixel(picture, 100, 140).red < 80);
}

TEST_CASE("edges are multisampled") {
    Scene scene;
    const Pose tilted{{0, 2.3F, -1}, glm::angleAxis(0.1F, kForward)};
    scene.panels = {
        {std::make_shared<Panel>(Panel{{1, 1}, {Box{{0, 0, 1, 1}, {255, 0, 0}, 0}}}), tilted, 1}};
    std::set<int> reds;
    for (const Colour colour : OffscreenRenderer{kSize}.take(scene, kViewpoint).pixels) {
        if (colour.red > 100) reds.insert(colour.red / 8);
    }
    CHECK(reds.size() >= 4);
}

TEST_CASE("ink that was uploaded piece by piece looks like ink uploaded at once") {
    OffscreenRenderer offscreen{kSize};
    Scene scene;
    const auto frames = [&](int count) {
        for (int i = 0; i < count; ++i) std::ignore = offscreen.take(scene, kViewpoint);
    };
    const Picture blank = offscreen.take(scene, kViewpoint);
    add_line(scene.ink, 0, 1.65F, 40);
    frames(5);
    add_line(scene.ink, 1, 1.6F, 40);
    frames(2);
    scene.ink.keep_strokes(1);
    add_line(scene.ink, 1, 1.55F, 60);
    frames(1);
    scene.ink.colour_stroke(0, std::vector(40, Colour{255, 0, 0}));

    const Picture fresh = OffscreenRenderer{kSize}.take(scene, kViewpoint);
    CHECK(fresh.pixels != blank.pixels);
    for (int i = 0; i < 5; ++i) CHECK(offscreen.take(scene, kViewpoint).pixels == fresh.pixels);
}

TEST_CASE("ink tells a copy just what has changed") {
    Ink ink;
    add_line(ink, 0, 0, 10);
    const Ink::Mark after_first = ink.mark();
    add_line(ink, 1, 1, 10);
    const Ink::Mark after_second = ink.mark();
    CHECK(ink.unchanged_since(after_first) == 10);

    ink.colour_stroke(1, std::vector(10, Colour{}));
    CHECK(ink.unchanged_since(after_second) == 10);
    CHECK(ink.unchanged_since(ink.mark()) == 20);
    ink.keep_strokes(0);
    CHECK(ink.unchanged_since(after_first) == 0);
}

TEST_CASE("strokes that grow at once are coloured and removed apart") {
    Ink ink;
    for (const float x : {0.0F, 0.1F, 0.2F}) {
        ink.add_point(0, {x, 0, 0});
        ink.add_point(1, {x, 1, 0});
    }
    ink.colour_stroke(1, std::vector(3, Colour{255, 0, 0}));
    REQUIRE(ink.capsules().size() == 6);
    for (const Capsule& capsule : ink.capsules()) {
        CHECK(capsule.from.y == capsule.to.y);
        CHECK((capsule.to_colour == Colour{255, 0, 0}) == (capsule.to.y == 1));
    }
    ink.keep_strokes(1);
    CHECK(ink.capsules().size() == 3);
    CHECK(ink.capsules().back().to == glm::vec3{0.2F, 0, 0});
}

TEST_CASE("an eye's lopsided view reaches each of its four edges") {
    const Camera eye{kViewpoint, -1.2F, 0.8F, 0.9F, -1.1F};
    const auto project = [&](glm::vec3 local) {
        const glm::vec4 clip = eye.to_clip() * glm::vec4{kViewpoint.to_world(local), 1};
        return glm::vec2{clip} / clip.w;
    };
    CHECK(glm::distance(project({-1.2F, 0.9F, -1}), glm::vec2{-1, -1}) < 1e-5);
    CHECK(glm::distance(project({1.6F, -2.2F, -2}), glm::vec2{1, 1}) < 1e-5);
}

}  // namespace
}  // namespace airglyph::testing
