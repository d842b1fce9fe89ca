#include <algorithm>
#include <map>

#include <hwy/targets.h>

#include "core/recognizers/registry.h"
#include "tests/support/helpers.h"
#include "tests/support/plain_n_protractor.h"

namespace airglyph::testing {
namespace {

auto make(const std::vector<Sketch>& templates, const RecognizerOptions& options = {}) {
    return make_recognizer("n-protractor", templates, options);
}

Answer ask(const Recognizer& recognizer, const Sketch& sketch, std::size_t wanted = 1) {
    Answer answer;
    recognizer.recognize(sketch, wanted, answer);
    return answer;
}

std::string label_of(const Recognizer& recognizer, const Sketch& sketch) {
    const Answer answer = ask(recognizer, sketch);
    return std::string{answer.guesses.empty() ? answer.reason : answer.guesses.front().label};
}

void check_against_plain(Rotation rotation) {
    const bool bounded = rotation == Rotation::bounded;
    std::mt19937 random{7};
    std::vector<Sketch> templates;
    std::map<std::string, std::vector<plain::Prepared>> paths;
    for (std::size_t i = 0; i < 24; ++i) {
        const Sketch& sketch =
            templates.emplace_back(scribble(random, 1 + i % 4, std::to_string(i % 9)));
        std::ranges::copy(plain::all_paths(sketch, bounded),
                          std::back_inserter(paths[sketch.label]));
    }
    const auto recognizer = make(templates, {.rotation = rotation});
    for (std::size_t i = 0; i < 100; ++i) {
        const Sketch query = scribble(random, 1 + i % 5);
        std::multimap<double, std::string> expected;
        for (const auto& [label, own] : paths)
            expected.emplace(plain::distance(own, query, bounded), label);

        const Answer answer = ask(*recognizer, query, 3);

        REQUIRE(answer.guesses.size() == 3);
        auto next = expected.begin();
        for (const Guess& guess : answer.guesses) {
            CHECK(std::string{guess.label} == next->second);
            CHECK(guess.distance == doctest::Approx(next++->first).epsilon(1e-5));
        }
    }
}

TEST_CASE("n-protractor's best three equal the plain version's, on every instruction set") {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        INFO(std::string{hwy::TargetName(target)});
        hwy::SetSupportedTargetsForTest(target);
        check_against_plain(Rotation::bounded);
        check_against_plain(Rotation::free);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("n-protractor matches each built-in sketch to itself, at any size and place") {
    const auto recognizer = make(built_in_sketches());
    for (const Sketch& sketch : built_in_sketches()) {
        for (const double size : {1e-9, 1.0, 1e12}) {
            const Answer answer = ask(*recognizer, mapped(sketch, [&](Point p) {
                return Point{(p.x + 5000) * size, (p.y - 70) * size};
            }));
            REQUIRE(answer.accepted);
            CHECK(std::string{answer.guesses[0].label} == sketch.label);
            CHECK(answer.guesses[0].distance < 1e-4);
        }
    }
}

TEST_CASE("n-protractor knows the seven-stroke cat in any order and direction") {
    const auto recognizer = make(built_in_sketches());
    std::mt19937 random{3};
    Sketch cat = built_in("cat");
    for (int trial = 0; trial < 50; ++trial) {
        std::ranges::shuffle(cat.strokes, random);
        std::ranges::reverse(cat.strokes[random() % 7]);
        CHECK(label_of(*recognizer, cat) == "cat");
    }
    CHECK_FALSE(ask(*recognizer, cat).exhaustive);
    CHECK(ask(*make({built_in("fish")}), cat).exhaustive);
}

TEST_CASE("only free rotation knows a sketch that lies on its side") {
    const Sketch tent = built_in("tent");
    const Sketch fallen = turned(tent, 1.6);
    CHECK(ask(*make({tent}, {.rotation = Rotation::free}), fallen).guesses.at(0).distance < 1e-4);
    CHECK_FALSE(ask(*make({tent}), fallen).accepted);
}

TEST_CASE("matching by stroke count leaves other templates out") {
    const Sketch whole{.label = "whole", .strokes = {{{0, 2}, {0, 0}, {1, 0}}}};
    const Sketch split{.label = "split", .strokes = {{{0, 2}, {0, 0}}, {{0, 0}, {1, 0.2}}}};
    const Sketch query{.strokes = {{{0, 2}, {0, 0}}, {{0, 0}, {1, 0}}}};
    CHECK(label_of(*make({whole, split}), query) == "whole");
    CHECK(label_of(*make({whole, split}, {.match_stroke_count = true}), query) == "split");
    CHECK_CONTAINS(label_of(*make({whole}, {.match_stroke_count = true}), query),
                   "number of strokes");
}

TEST_CASE("the threshold decides acceptance, and never the label") {
    const Sketch query =
        mapped(built_in("cup"), [](Point p) { return Point{p.x, p.y + p.x * p.x / 5}; });
    const auto strict = make(built_in_sketches(), {.threshold = 0.999});
    CHECK(label_of(*strict, query) == "cup");
    CHECK_FALSE(ask(*strict, query).accepted);
    CHECK(ask(*make(built_in_sketches()), query).accepted);
}

TEST_CASE("a sketch that cannot be compared gets a reason and no label") {
    const auto recognizer = make(built_in_sketches());
    const auto reason = [&](std::vector<Stroke> strokes) {
        const Answer answer = ask(*recognizer, {.strokes = std::move(strokes)});
        CHECK(answer.guesses.empty());
        CHECK_FALSE(answer.accepted);
        return answer.reason;
    };
    CHECK_CONTAINS(reason({}), "empty");
    CHECK_CONTAINS(reason({{}, {}}), "empty");
    CHECK_CONTAINS(reason({{{1, 2}}}), "dot");
    CHECK_CONTAINS(reason({{{1, 2}, {1, 2}}, {{1, 2}}}), "dot");
    CHECK_CONTAINS(reason({{{1, 2}, {1 + 1e-15, 2}}}), "dot");
    CHECK_CONTAINS(reason({{{0, 0, 0}, {0, 0, 1}}}), "from the front");
    CHECK_CONTAINS(reason({{{0, 0}, {NAN, 1}, {2, 2}}}), "NaN");
    CHECK_CONTAINS(reason({{{0, 0}, {1, -HUGE_VAL}}}), "infinity");
}

TEST_CASE("a dot within a larger sketch is part of it") {
    const Sketch mark{.label = "!", .strokes = {{{0, 3}, {0.1, 1}}, {{0, 0}}}};
    CHECK(ask(*make({mark}), mark).accepted);
}

TEST_CASE("unusable templates are refused by number") {
    CHECK_CONTAINS(error_of([] { return make({}); }), "at least one");
    CHECK_CONTAINS(error_of([] { return make({built_in("cup"), {.label = "x"}}); }), "template 2");
    CHECK_CONTAINS(error_of([] { return make_recognizer("magic", built_in_sketches()); }), "magic");
}

}  // namespace
}  // namespace airglyph::testing
