// What holds for any input. CTest fixes the seed; run by itself, each run tries new cases.
#include <hwy/targets.h>
#include <rapidcheck.h>

#include "core/features/features.h"
#include "core/formats/format.h"
#include "core/formats/inputs.h"
#include "tests/support/helpers.h"
#include "tests/support/sketches.h"

namespace airglyph::testing {
namespace {

template <class Property>
void holds(const Property& property) {
    CHECK(rc::check(property));
}

double any_between(double least, double most) {
    return std::lerp(least, most, *rc::gen::resize(100, rc::gen::inRange(0, 1'000'001)) / 1e6);
}

/// From the tiniest to the largest, and often the same as another.
double any_number() {
    const double exponent = *rc::gen::element(-320, -160, -30, 0, 0, 0, 3, 26);
    return *rc::gen::arbitrary<bool>() ? *rc::gen::element(0, 1)
                                       : any_between(-1, 1) * std::pow(10, exponent);
}

std::string any_text() {
    const auto pieces = rc::gen::element<std::string>("a", "7", " ", ",", ";", "\"", "'", "=", "\\",
                                                      "<", "&", "é", "猫", "\n", "~");
    std::string text;
    for (const std::string& piece :
         *rc::gen::resize(6, rc::gen::container<std::vector<std::string>>(pieces)))
        text += piece;
    return text;
}

Sketch any_sketch() {
    Sketch sketch{.label = any_text(), .subject = any_text(), .timed = *rc::gen::arbitrary<bool>()};
    sketch.strokes.resize(*rc::gen::inRange(1, 5));
    for (Stroke& stroke : sketch.strokes) {
        stroke.resize(*rc::gen::inRange(1, 9));
        for (Point& point : stroke)
            point = {any_number(), any_number(), any_number(), sketch.timed ? any_number() : 0};
    }
    return sketch;
}

std::mt19937 any_random() {
    return std::mt19937{
        *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()))};
}

/// Checks that `change` leaves the label that each recogniser gives a roughly drawn sketch, and
/// moves its distance by at most this share.
template <class Change>
void answers_survive(const Change& change, double tolerance) {
    const std::vector<Sketch> ten = built_in_sketches();
    for (const std::string& name : recognizer_names()) {
        INFO(name);
        const auto recognizer = make_recognizer(name, ten, {.quick_search = true});
        holds([&] {
            std::mt19937 random = any_random();
            const Sketch sketch = jittered(*rc::gen::elementOf(ten), 0.004, random);
            const Guess before = ask(*recognizer, sketch).guesses.at(0);
            const Guess after = ask(*recognizer, change(sketch, random)).guesses.at(0);
            RC_ASSERT(after.label == before.label);
            RC_ASSERT(std::abs(after.distance - before.distance) <=
                      tolerance * (1 + std::abs(before.distance)));
        });
    }
}

TEST_CASE("answers do not change with position or size") {
    answers_survive(
        [](const Sketch& sketch, std::mt19937&) {
            const double size = std::pow(10, any_between(-9, 12));
            const glm::dvec3 shift{any_between(-1e3, 1e3), any_between(-1e3, 1e3),
                                   any_between(-1e3, 1e3)};
            return mapped(sketch, [&](Point p) {
                const glm::dvec3 at = (p.position() + shift) * size;
                return Point{at.x, at.y, at.z};
            });
        },
        1e-3);
}

TEST_CASE("answers do not change with the sample rate, however uneven") {
    answers_survive(
        [](Sketch sketch, std::mt19937& random) {
            for (Stroke& stroke : sketch.strokes) {
                Stroke denser{stroke.front()};
                for (std::size_t i = 1; i < stroke.size(); ++i) {
                    const auto steps = static_cast<int>(1 + random() % 12);
                    for (int step = 1; step <= steps; ++step) {
                        const glm::dvec3 at = glm::mix(stroke[i - 1].position(),
                                                       stroke[i].position(), 1.0 * step / steps);
                        denser.push_back({at.x, at.y, at.z});
                    }
                }
                stroke = denser;
            }
            return sketch;
        },
        1e-3);
}

TEST_CASE("labels do not change with the order and directions of the strokes") {
    answers_survive(shuffled, HUGE_VAL);
}

TEST_CASE("every instruction set agrees with the plain one, on any scribble") {
    const auto targets = hwy::SupportedAndGeneratedTargets();
    REQUIRE((targets.back() == HWY_SCALAR || targets.back() == HWY_EMU128));
    holds([&] {
        std::mt19937 random = any_random();
        const std::vector templates{scribble(random, 1, "a"), scribble(random, 3, "b")};
        const Sketch query = scribble(random, 1 + random() % 4);
        const std::string name = *rc::gen::elementOf(recognizer_names());
        const auto answer_on = [&](std::int64_t target) {
            hwy::SetSupportedTargetsForTest(target);
            const Answer answer = ask(*make_recognizer(name, templates), query);
            return answer.guesses.empty() ? 0 : answer.guesses[0].distance;
        };
        const double plain = answer_on(targets.back());
        for (const auto target : targets)
            RC_ASSERT(std::abs(answer_on(target) - plain) <= 1e-3 * (1 + std::abs(plain)));
    });
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("features are finite") {
    holds([] {
        const Sketch sketch = any_sketch();
        FeatureOptions options{.literal_arctangent = *rc::gen::arbitrary<bool>()};
        if (*rc::gen::arbitrary<bool>()) options.smooth_seconds = any_between(0.001, 1);
        if (*rc::gen::arbitrary<bool>()) options.resample = *rc::gen::inRange(2, 40);
        for (const Stroke& stroke : sketch.strokes) {
            for (const PointFeatures& point :
                 extract_features(stroke, sketch.timed, options).values) {
                for (const auto& column : kFeatureColumns)
                    RC_ASSERT(std::isfinite(point.*column.value));
            }
        }
    });
}

std::vector<Sketch> through(const fs::path& path, const std::vector<Sketch>& sketches) {
    const auto exporter = make_exporter(path);
    for (const Sketch& sketch : sketches) exporter->preview(sketch);
    for (const Sketch& sketch : sketches) exporter->add(sketch);
    exporter->finish();
    std::vector<Sketch> back;
    read_sketches(std::vector<InputFile>{{path}}, {},
                  [&](Sketch& sketch, const Place&) { back.push_back(sketch); });
    fs::remove(path);
    return back;
}

TEST_CASE("sketches come back whole from JSON Lines and CSV, and from XML but for their times") {
    const TemporaryFolder folder;
    holds([&] {
        std::vector sketches{any_sketch(), any_sketch()};
        for (Sketch& sketch : sketches) sketch.meta = {{"input", "a" + any_text()}};
        RC_ASSERT(through(folder / "s.jsonl", sketches) == sketches);
        RC_ASSERT(through(folder / "s.csv", sketches) == sketches);
        for (Sketch& sketch : sketches)
            sketch = mapped(sketch, [](Point p) { return Point{p.x, p.y, p.z}; });
        RC_ASSERT(through(folder / "s.xml", sketches) == sketches);
    });
}

}  // namespace
}  // namespace airglyph::testing
