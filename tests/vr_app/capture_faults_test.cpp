#include "tests/support/rig.h"

namespace airglyph::testing {
namespace {

/// Scripts one level stroke, whose middle is under way from 1 to 2 seconds in.
struct SlowLine : Rig {
    SlowLine() : Rig{{.speed = 0.2F}} {
        person.set_trigger(1);
        person.move_to({0.6F, 1.4F, -0.5F});
        person.set_trigger(0);
    }

    template <class Change>
    Attempt spoil_samples(double seconds, const Change& change) {
        play_between(1, 1 + seconds, [&](FrameInput& frame) {
            for (Sample& sample : frame.hands.right.samples) change(sample);
        });
        confirm();
        return attempts().at(0);
    }
};

bool has_gap(const Attempt& attempt, Gap gap) {
    return std::ranges::count(attempt.strokes.at(0).samples, gap, &Sample::gap) > 0;
}

TEST_CASE("bad poses are logged as gaps, and never drawn") {
    SlowLine rig;
    Attempt attempt;
    SUBCASE("invalid") {
        attempt = rig.spoil_samples(0.3, [](Sample& s) { s.pen = {}; });
        CHECK(has_gap(attempt, Gap::untracked));
    }
    SUBCASE("guessed") {
        attempt = rig.spoil_samples(0.3, [](Sample& s) { s.pen = {TrackedPose::kValid, {}}; });
        CHECK(has_gap(attempt, Gap::untracked));
    }
    SUBCASE("NaN") {
        attempt = rig.spoil_samples(0.3, [](Sample& s) { s.pen.pose.position.x = NAN; });
        CHECK(has_gap(attempt, Gap::untracked));
    }
    SUBCASE("at the origin, yet called tracked") {
        attempt = rig.spoil_samples(0.3, [](Sample& s) { s.pen.pose.position = {}; });
        CHECK(has_gap(attempt, Gap::jump));
    }
    SUBCASE("stale, yet called tracked") {
        std::optional<Pose> stale;
        attempt = rig.spoil_samples(
            0.4, [&](Sample& s) { stale = s.pen.pose = stale.value_or(s.pen.pose); });
        CHECK(has_gap(attempt, Gap::frozen));
    }
    CHECK(attempt.strokes.size() == 1);
    CHECK(attempt.strokes[0].end == StrokeEnd::released);
    CHECK(longest_step(attempt) < 0.15);
    CHECK_CONTAINS(rig.messages, "Undo to draw the stroke again");
}

TEST_CASE("a long loss ends the stroke, and the trigger must be released before the next") {
    SlowLine rig;
    Attempt attempt;
    SUBCASE("of the pose") {
        attempt = rig.spoil_samples(0.8, [](Sample& s) { s.pen = {}; });
    }
    SUBCASE("of the controller") {
        attempt = rig.spoil_samples(0.1, [](Sample& s) { s = {.time = s.time}; });
    }
    REQUIRE(attempt.strokes.size() == 1);
    CHECK(attempt.strokes[0].end == StrokeEnd::tracking_lost);
    CHECK(longest_step(attempt) < 0.01);
}

TEST_CASE("losing focus ends the stroke, and is logged") {
    SlowLine rig;
    rig.play_between(1, 1.3, [](FrameInput& frame) { frame.focused = false; });
    rig.confirm();
    REQUIRE(rig.attempts().at(0).strokes.size() == 1);
    CHECK(rig.attempts().at(0).strokes[0].end == StrokeEnd::focus_lost);
    CHECK(std::ranges::count(only<Event>(rig.records()), EventKind::focus_lost, &Event::kind) == 1);
}

TEST_CASE("a change of controller ends the stroke, and the hints follow it") {
    SlowLine rig;
    rig.play_between(1, 1.02, [](FrameInput& frame) {
        frame.events = {{EventKind::profile, frame.time, Hand::right,
                         "/interaction_profiles/htc/vive_controller"}};
    });
    CHECK_CONTAINS(rig.shown(), "Hold Squeeze");
    rig.confirm();
    CHECK(rig.attempts().at(0).strokes.at(0).end == StrokeEnd::controller_changed);
}

TEST_CASE("a recentre splits the sketch at its own time, however early, late or often it is told") {
    constexpr Time kChange{2500ms};
    for (const Duration delay : {-300ms, 0ms, 300ms}) {
        SlowLine rig;
        int reports = 0;
        rig.play([&](FrameInput& frame) {
            // Too small a shift for the guard against jumps to notice.
            for (Sample& sample : frame.hands.right.samples) {
                if (sample.time >= kChange) sample.pen.pose.position.y += 0.05F;
            }
            if (frame.time >= kChange + delay && reports++ < 3)
                frame.events = {{EventKind::recentre, kChange}};
        });
        rig.person.draw(built_in("tent"));
        rig.confirm();

        const std::vector<Attempt> attempts = rig.attempts();
        REQUIRE(attempts.size() == 2);
        CHECK(attempts[0].status == AttemptStatus::interrupted);
        CHECK(longest_step(attempts[0]) < 0.01);
        CHECK(answer_to(attempts[1]) == "tent");
        CHECK(std::ranges::count(only<Event>(rig.records()), EventKind::recentre, &Event::kind) ==
              3);
    }
}

TEST_CASE("a trigger that wavers between its two thresholds makes one stroke") {
    SlowLine rig;
    const Attempt attempt = rig.spoil_samples(1, [](Sample& s) {
        s.trigger = s.time.time_since_epoch() / 20ms % 2 == 0 ? 0.45F : 0.65F;
    });
    CHECK(attempt.strokes.size() == 1);
}

}  // namespace
}  // namespace airglyph::testing
