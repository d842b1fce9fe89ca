#include "core/session/plan.h"
#include "tests/support/mirror_hand.h"
#include "tests/support/rig.h"
#include "vr_app/activities/study/study_run.h"

namespace airglyph::testing {
namespace {

/// Its middle is under way from 1 to 2 seconds in.
void script_line(Rig& rig) {
    rig.person.set_trigger(1);
    rig.person.move_to({0.6F, 1.4F, -0.5F});
    rig.person.set_trigger(0);
}

bool is_midway(const FrameInput& frame) {
    return frame.time > Time{2s} && frame.time < Time{2800ms};
}

TEST_CASE("both hands draw at once, with ink and a tick each, and one undo takes both back") {
    Rig rig{{.speed = 0.2F}};
    for (int times = 0; times < 2; ++times) script_line(rig);
    rig.play(mirror_hand);
    CHECK(rig.ticks == PerHand<int>{2, 2});
    for (const Capsule& capsule : rig.scene().ink.capsules())
        REQUIRE(glm::distance(capsule.from, capsule.to) < 0.01F);

    rig.person.press(&HandInput::undo);
    rig.confirm();

    const Sketch sketch = rig.exported().at(0);
    CHECK(sketch.hands == std::vector{Hand::left, Hand::right});
    CHECK(sketch.strokes[0].back().x == doctest::Approx(-0.6).epsilon(0.01));
    CHECK(sketch.strokes[1].back().x == doctest::Approx(0.6).epsilon(0.01));
    CHECK(rig.attempts().at(0).undone.size() == 2);
}

TEST_CASE("a fault in one hand leaves the other's stroke whole, and its hand unshaken") {
    Rig rig{{.speed = 0.2F}};
    script_line(rig);
    Rig::Tamper spoil;
    SUBCASE("its pose is lost") {
        spoil = [](FrameInput& frame) {
            for (Sample& sample : frame.hands.left.samples) sample.pen = {};
        };
    }
    SUBCASE("its controller is changed") {
        spoil = [](FrameInput& frame) {
            frame.events = {{EventKind::profile, frame.time, Hand::left}};
        };
    }
    rig.play([&](FrameInput& frame) {
        mirror_hand(frame);
        if (is_midway(frame)) spoil(frame);
    });
    CHECK(rig.ticks == PerHand<int>{1, 1});
    rig.confirm();

    const std::vector<RecordedStroke> strokes = rig.attempts().at(0).strokes;
    REQUIRE(strokes.size() == 2);
    CHECK(count_gaps({strokes.data(), 1}) == 1);
    CHECK(count_gaps({&strokes[1], 1}) == 0);
}

TEST_CASE("in a study of one hand, a stray stroke fades, but a change of hands counts") {
    const Enrolment enrolment = enrol(default_study(), "p1");
    Rig rig{{.speed = 0.2F}, [&](LogWriter& to) {
                return study_run(to, enrolment, Progress{enrolment.plan.size()});
            }};
    script_line(rig);
    bool is_stray = true;
    SUBCASE("a squeeze") {
        rig.play([](FrameInput& frame) {
            mirror_hand(frame);
            for (Sample& sample : frame.hands.left.samples)
                sample.trigger = is_midway(frame) ? 1 : 0;
        });
    }
    SUBCASE("a change of hands") {
        is_stray = false;
        rig.play();
        rig.person.draw(built_in("chair"));
        rig.play([](FrameInput& frame) { std::swap(frame.hands.left, frame.hands.right); });
    }
    const auto capsules = rig.scene().ink.capsules();
    CHECK((std::ranges::count(capsules, palette::kInk, &Capsule::to_colour) <
           std::ssize(capsules)) == is_stray);
    rig.person.wait(0.1);
    rig.confirm();
    CHECK(rig.attempts().at(0).strokes.size() == (is_stray ? 1 : 3));
    CHECK(rig.attempts().at(0).stray.size() == (is_stray ? 1 : 0));
}

}  // namespace
}  // namespace airglyph::testing
