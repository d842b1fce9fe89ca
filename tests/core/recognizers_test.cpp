// What holds for every recogniser.
#include <hwy/targets.h>

#include "tests/support/helpers.h"
#include "tests/support/sketches.h"

namespace airglyph::testing {
namespace {

template <class Check>
void for_each_recognizer(const Check& check) {
    for (const std::string& name : recognizer_names()) {
        INFO(name);
        check([&](const std::vector<Sketch>& templates, const RecognizerOptions& options = {}) {
            return make_recognizer(name, templates, options);
        });
    }
}

TEST_CASE("each built-in sketch matches itself, at any size and place") {
    for_each_recognizer([](const auto& make) {
        const auto recognizer = make(built_in_sketches());
        for (const Sketch& sketch : built_in_sketches()) {
            for (const double size : {1e-9, 1.0, 1e12}) {
                const Answer answer = ask(*recognizer, mapped(sketch, [&](Point p) {
                    return Point{(p.x + 5000) * size, (p.y - 70) * size};
                }));
                REQUIRE(answer.accepted);
                CHECK(std::string{answer.guesses[0].label} == sketch.label);
                CHECK(answer.guesses[0].score > 0.98);
            }
        }
    });
}

TEST_CASE("every instruction set gives the same answers") {
    for_each_recognizer([](const auto& make) {
        const auto answers = [&] {
            std::mt19937 random{4};
            const auto recognizer = make(built_in_sketches());
            std::vector<double> distances;
            for (const Sketch& sketch : built_in_sketches()) {
                distances.push_back(
                    ask(*recognizer, jittered(sketch, 0.01, random)).guesses.at(0).distance);
            }
            return distances;
        };
        const std::vector<double> expected = answers();
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const std::vector<double> found = answers();
            for (std::size_t i = 0; i < found.size(); ++i)
                CHECK(found[i] == doctest::Approx(expected[i]).epsilon(1e-3));
        }
        hwy::SetSupportedTargetsForTest(0);
    });
}

TEST_CASE("guesses are different classes, best first, as many as were asked for") {
    for_each_recognizer([](const auto& make) {
        const auto recognizer = make(built_in_templates());
        const Answer answer = ask(*recognizer, built_in("cup"), 5);
        REQUIRE(answer.guesses.size() == 5);
        CHECK(std::ranges::is_sorted(answer.guesses, {}, &Guess::distance));
        for (const Guess& guess : answer.guesses)
            CHECK(std::ranges::count(answer.guesses, guess.label, &Guess::label) == 1);
    });
}

TEST_CASE("only free rotation knows a sketch that lies on its side") {
    const std::vector tent{built_in("tent")};
    for (const char* name : {"field", "n-protractor", "n-gss"}) {
        CHECK(ask(*make_recognizer(name, tent, {.rotation = Rotation::free}), turned(tent[0], 1.7))
                  .guesses.at(0)
                  .score > 0.9);
        CHECK_FALSE(ask(*make_recognizer(name, tent), turned(tent[0], 1.7)).accepted);
    }
    CHECK_CONTAINS(
        error_of([&] { return make_recognizer("q", tent, {.rotation = Rotation::free}); }),
        "no free rotation");
}

TEST_CASE("matching by stroke count leaves other templates out") {
    const Sketch whole{.label = "whole", .strokes = {{{0, 2}, {0, 0}, {1, 0}}}};
    const Sketch split{.label = "split", .strokes = {{{0, 2}, {0, 0}}, {{0, 0}, {1, 0.7}}}};
    const Sketch query{.strokes = {{{0, 2}, {0, 0}}, {{0, 0}, {1, 0}}}};
    for_each_recognizer([&](const auto& make) {
        CHECK(label_of(*make({whole, split}), query) == "whole");
        CHECK(label_of(*make({whole, split}, {.match_stroke_count = true}), query) == "split");
        CHECK_CONTAINS(label_of(*make({whole}, {.match_stroke_count = true}), query),
                       "number of strokes");
    });
}

TEST_CASE("the threshold decides acceptance, and never the label") {
    const Sketch query =
        mapped(built_in("cup"), [](Point p) { return Point{p.x, p.y + p.x * p.x / 3}; });
    for_each_recognizer([&](const auto& make) {
        const double score = ask(*make(built_in_sketches()), query).guesses.at(0).score;
        const auto strict = make(built_in_sketches(), {.threshold = score + 1e-6});
        CHECK(label_of(*strict, query) == "cup");
        CHECK_FALSE(ask(*strict, query).accepted);
        CHECK(ask(*make(built_in_sketches()), query).accepted);
    });
}

TEST_CASE("a sketch that cannot be compared gets a reason and no label") {
    for_each_recognizer([](const auto& make) {
        const auto recognizer = make(built_in_sketches());
        const auto reason = [&](const std::vector<Stroke>& strokes) {
            const Answer answer = ask(*recognizer, {.strokes = strokes});
            CHECK(answer.guesses.empty());
            CHECK_FALSE(answer.accepted);
            return answer.reason;
        };
        CHECK_CONTAINS(reason({}), "empty");
        CHECK_CONTAINS(reason({{}, {}}), "empty");
        CHECK_CONTAINS(reason({{{1, 2}}}), "dot");
        CHECK_CONTAINS(reason({{{1, 2}, {1, 2}}, {{1, 2}}}), "dot");
        CHECK_CONTAINS(reason({{{1, 2}, {1 + 1e-15, 2}}}), "dot");
        CHECK_CONTAINS(reason({{{0, 0}, {NAN, 1}, {2, 2}}}), "NaN");
        CHECK_CONTAINS(reason({{{0, 0}, {1, -HUGE_VAL}}}), "infinity");
    });
}

TEST_CASE("awkward sketches get a finite distance or a reason") {
    const std::vector<double> awkward{0, 0, 0, 1, -1, 1e-20, 1e-9, 1e20};
    for_each_recognizer([&](const auto& make) {
        std::mt19937 random{8};
        const auto recognizer = make(built_in_sketches());
        const auto any = [&] { return awkward[random() % awkward.size()]; };
        for (int trial = 0; trial < 500; ++trial) {
            Sketch sketch{.strokes = std::vector<Stroke>(1 + random() % 4)};
            for (Stroke& stroke : sketch.strokes) {
                while (random() % 3 != 0) stroke.push_back({any(), any(), any()});
            }
            const Answer answer = ask(*recognizer, sketch);
            REQUIRE(answer.guesses.empty() != answer.reason.empty());
            for (const Guess& guess : answer.guesses)
                REQUIRE(std::isfinite(guess.distance + guess.score));
        }
    });
}

TEST_CASE("a dot within a larger sketch is part of it") {
    const Sketch mark{.label = "!", .strokes = {{{0, 3}, {0.1, 1}}, {{0, 0}}}};
    for_each_recognizer([&](const auto& make) { CHECK(ask(*make({mark}), mark).accepted); });
}

TEST_CASE("only field tells swipes apart, and the others say that they cannot") {
    const std::vector<Sketch> swipes{{.label = "left", .strokes = {{{1, 0}, {0, 0}}}},
                                     {.label = "right", .strokes = {{{0, 0}, {1, 0}}}}};
    for (const std::string& name : recognizer_names()) {
        INFO(name);
        CHECK(find_alike(*make_recognizer(name, swipes), swipes[0]).has_value() ==
              (name != "field"));
    }
}

TEST_CASE("unusable templates are refused by number") {
    for_each_recognizer([](const auto& make) {
        CHECK_CONTAINS(error_of([&] { return make({}); }), "at least one");
        CHECK_CONTAINS(error_of([&] { return make({built_in("cup"), {.label = "x"}}); }),
                       "template 2");
    });
    CHECK_CONTAINS(error_of([] { return make_recognizer("magic", built_in_sketches()); }), "magic");
}

}  // namespace
}  // namespace airglyph::testing
