#include <map>
#include <numbers>

#include "core/sketch/resample.h"
#include "tests/support/helpers.h"
#include "tests/support/sketches.h"

namespace airglyph::testing {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

Sketch one_stroke(std::string label, Stroke stroke) {
    return {.label = std::move(label), .strokes = {std::move(stroke)}};
}

auto make(const std::vector<Sketch>& templates) {
    return make_recognizer("field", templates);
}

/// The label if it is accepted.
std::string match(const Recognizer& recognizer, const Sketch& sketch) {
    return ask(recognizer, sketch).accepted ? label_of(recognizer, sketch) : "no match";
}

/// Goes round a regular polygon, from and to shares of the way round.
Sketch polygon(int corners, double from, double to) {
    Stroke outline;
    for (int i = 0; i <= corners; ++i) {
        const double angle = kTurn * (0.5 + i) / corners - kTurn / 4;
        outline.push_back({std::cos(angle), std::sin(angle)});
    }
    outline = resample(outline, 121);
    Stroke stroke;
    for (int i = 0; i <= 100; ++i)
        stroke.push_back(outline[std::lround(120 * (from + 2 + (to - from) * i / 100)) % 120]);
    return one_stroke(std::to_string(corners), stroke);
}

TEST_CASE("field knows a closed shape started anywhere, in either winding, left open or overshot") {
    const auto recognizer = make({polygon(3, 0, 1), polygon(4, 0, -1), polygon(40, 0.5, 1.5)});
    for (const int corners : {3, 4, 40}) {
        for (int eighths = 0; eighths < 8; ++eighths) {
            for (const double way_round : {1.0, -1.0, 0.93, -0.93, 1.1, -1.1}) {
                INFO(corners, " ", eighths, " ", way_round);
                CHECK(match(*recognizer,
                            polygon(corners, eighths / 8.0, eighths / 8.0 + way_round)) ==
                      std::to_string(corners));
            }
        }
    }
}

TEST_CASE("field knows a shape drawn backwards: a V does not become a caret") {
    const auto recognizer = make({one_stroke("v", {{0, 1}, {0.5, 0}, {1, 1}}),
                                  one_stroke("caret", {{1, 0}, {0.5, 1}, {0, 0}})});
    CHECK(match(*recognizer, one_stroke("", {{1, 1}, {0.55, 0}, {0, 0.95}})) == "v");
    CHECK(match(*recognizer, one_stroke("", {{0, 0}, {0.45, 1}, {1, 0.05}})) == "caret");
}

TEST_CASE("field knows the ten in any stroke order, and cut into other strokes") {
    const auto recognizer = make(built_in_sketches());
    std::mt19937 random{2};
    for (const Sketch& sketch : built_in_sketches()) {
        Sketch halved;
        for (const Stroke& stroke : sketch.strokes) {
            const Stroke fine = resample(stroke, 61);
            halved.strokes.emplace_back(fine.begin(), fine.begin() + 31);
            halved.strokes.emplace_back(fine.begin() + 30, fine.end());
        }
        for (int trial = 0; trial < 20; ++trial) {
            CHECK(match(*recognizer, jittered(shuffled(sketch, random), 0.01, random)) ==
                  sketch.label);
            CHECK(match(*recognizer, shuffled(halved, random)) == sketch.label);
        }
    }
}

TEST_CASE("field lets direction and depth count where only they tell classes apart") {
    const std::vector<Sketch> gestures{
        one_stroke("left", {{1, 0}, {0, 0}}),
        one_stroke("right", {{0, 0}, {1, 0}}),
        one_stroke("push", {{0, 0, 0}, {0, 0, -1}}),
        one_stroke("pull", {{0, 0, 0}, {0, 0, 1}}),
        one_stroke("down", {{0, 1}, {0, 0}}),
        one_stroke("down and back", {{0, 1}, {0, 0}, {0, 1}}),
        one_stroke("bow out", {{0, 0, 0}, {0.3, 0, -0.4}, {0.7, 0, -0.4}, {1, 0, 0}}),
        {.label = "clockwise", .strokes = polygon(40, 0, -1).strokes},
        {.label = "anticlockwise", .strokes = polygon(40, 0, 1).strokes},
    };
    const auto recognizer = make(gestures);
    std::mt19937 random{6};
    std::normal_distribution<double> noise{0, 0.03};
    for (const Sketch& gesture : gestures) {
        for (int trial = 0; trial < 20; ++trial) {
            const Sketch query = mapped(gesture, [&](Point p) {
                return Point{p.x + noise(random), p.y + noise(random), p.z + noise(random)};
            });
            CHECK(match(*recognizer, query) == gesture.label);
        }
    }
}

TEST_CASE("field keeps the label of a shape with a line retraced") {
    Sketch tent = built_in("tent");
    tent.strokes[1].push_back(tent.strokes[1].front());
    CHECK(match(*make(built_in_sketches()), tent) == "tent");
}

TEST_CASE("field refuses scribbles and other shapes, even with one class taught") {
    std::mt19937 random{1};
    for (const Sketch& taught : built_in_sketches()) {
        const auto recognizer = make({taught});
        int accepted = 0;
        for (std::size_t trial = 0; trial < 100; ++trial)
            accepted += ask(*recognizer, scribble(random, 1 + trial % 3)).accepted ? 1 : 0;
        CHECK(accepted <= 1);
        CHECK(match(*recognizer, one_stroke("", {{0, 0}, {1, 0.2}})) == "no match");
    }
}

TEST_CASE("field's score falls as the fit does") {
    const auto recognizer = make({built_in("envelope")});
    double last = 1;
    for (const double bend : {0.0, 0.3, 0.6, 1.2, 2.4}) {
        const Sketch bent = mapped(built_in("envelope"),
                                   [&](Point p) { return Point{p.x + bend * p.x * p.y, p.y}; });
        const double score = ask(*recognizer, bent).guesses.at(0).score;
        CHECK(score < std::exchange(last, score));
    }
    CHECK(last < 0.5);
}

TEST_CASE("no built-in class has more than sixteen variants and their mirror images") {
    std::map<std::string, std::vector<Sketch>> classes;
    for (const Sketch& sketch : built_in_templates()) {
        const Sketch mirrored = mapped(sketch, [](Point p) { return Point{-p.x, p.y}; });
        if (std::ranges::count(classes[sketch.label], mirrored) == 0)
            classes[sketch.label].push_back(sketch);
    }
    CHECK(classes.size() == 10);
    for (const auto& [label, variants] : classes) CHECK(variants.size() <= 16);
}

}  // namespace
}  // namespace airglyph::testing
