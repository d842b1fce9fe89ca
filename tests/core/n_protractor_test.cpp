#include <algorithm>
#include <map>

#include <hwy/targets.h>

#include "core/recognizers/registry.h"
#include "tests/support/helpers.h"
#include "tests/support/plain_n_protractor.h"
#include "tests/support/sketches.h"

namespace airglyph::testing {
namespace {

auto make(const std::vector<Sketch>& templates, const RecognizerOptions& options = {}) {
    return make_recognizer("n-protractor", templates, options);
}

void check_against_plain(Rotation rotation) {
    const bool bounded = rotation == Rotation::bounded;
    std::mt19937 random{7};
    std::vector<Sketch> templates;
    std::map<std::string, std::vector<plain::Unistroke>> paths;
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
            expected.emplace(
                plain::distance(own, plain::prepare(plain::joined(query.strokes), bounded)), label);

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
        MESSAGE("instruction set ", std::string{hwy::TargetName(target)});
        hwy::SetSupportedTargetsForTest(target);
        check_against_plain(Rotation::bounded);
        check_against_plain(Rotation::free);
    }
    hwy::SetSupportedTargetsForTest(0);
}

/// Nine strokes: the front face, three edges going back, and so on.
Sketch cube() {
    return {.label = "cube",
            .strokes = {{{0, 0}, {0, 2}},
                        {{0, 2}, {2, 2}},
                        {{2, 2}, {2, 0}},
                        {{2, 0}, {0, 0}},
                        {{0, 2}, {1, 2.8}},
                        {{2, 2}, {3, 2.8}},
                        {{2, 0}, {3, 0.8}},
                        {{1, 2.8}, {3, 2.8}},
                        {{3, 2.8}, {3, 0.8}}}};
}

TEST_CASE("n-protractor knows the cat and a nine-stroke cube in any order and direction") {
    std::vector<Sketch> templates = built_in_templates();
    templates.push_back(cube());
    const auto recognizer = make(templates);
    std::mt19937 random{3};
    for (const Sketch& sketch : {built_in("cat"), cube()}) {
        int right = 0;
        for (int trial = 0; trial < 300; ++trial) {
            right += label_of(*recognizer, jittered(shuffled(sketch, random), 0.01, random)) ==
                             sketch.label
                         ? 1
                         : 0;
        }
        MESSAGE(sketch.label, ": ", right, " of 300");
        CHECK(right >= 297);
        CHECK_FALSE(ask(*recognizer, sketch).exhaustive);
    }
    CHECK(ask(*make({built_in("fish")}), cube()).exhaustive);
}

TEST_CASE("n-gss agrees with a plain search over turns") {
    std::mt19937 random{9};
    for (int trial = 0; trial < 40; ++trial) {
        const Sketch own = scribble(random, 1, "a");
        const Sketch query = jittered(turned(own, 0.15), 0.01, random);
        const Answer answer = ask(*make_recognizer("n-gss", std::vector{own}), query);
        CHECK(answer.guesses.at(0).distance ==
              doctest::Approx(plain::least_mean_gap(own, query)).epsilon(0.1));
    }
}

}  // namespace
}  // namespace airglyph::testing
