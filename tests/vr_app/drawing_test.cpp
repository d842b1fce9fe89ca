#include <atomic>
#include <future>

#include "tests/support/rig.h"

namespace airglyph::testing {
namespace {

Pose head_at(float height, float degrees) {
    return {{1, height, 2}, glm::angleAxis(glm::radians(degrees), kUp)};
}

TEST_CASE("the ten sketches are named, with either hand, facing any way, at any frame rate") {
    for (const SimulatedPerson& person :
         {SimulatedPerson{}, SimulatedPerson{head_at(1.1F, 90), Hand::left, 72},
          SimulatedPerson{head_at(1.9F, -150), Hand::right, 144}}) {
        Rig rig{person};
        for (const Sketch& sketch : built_in_sketches()) {
            rig.person.draw(sketch);
            rig.confirm();
            const Attempt attempt = rig.attempts().back();
            CHECK(answer_to(attempt) == sketch.label);
            CHECK(attempt.answers.at("n-protractor").label == sketch.label);
            CHECK(attempt.strokes.size() == sketch.strokes.size());
            CHECK(attempt.strokes.front().hand == person.hand);
            CHECK(count_gaps(attempt.strokes) == 0);
        }
        CHECK_CONTAINS(rig.shown(), "Saved: 10");
    }
}

TEST_CASE("guesses and totals follow each stroke, with a tick in the hand that drew") {
    Rig rig{{.hand = Hand::left}};
    rig.person.draw(built_in("fish"));
    rig.play();

    CHECK_CONTAINS(rig.shown(), "fish\n0.9");
    CHECK_CONTAINS(rig.shown(), " × 1 cm\nLength\n1.2");
    CHECK(rig.ticks == PerHand<int>{3, 0});
    CHECK(rig.attempts().empty());
}

TEST_CASE("undo takes back one stroke, which the log keeps apart") {
    Rig rig;
    rig.person.draw(built_in("tent"));
    rig.play();
    const std::size_t tubes = rig.scene().ink.capsules().size();
    rig.person.draw({.strokes = {{{0, 0}, {1, 1}}}});
    rig.person.press(&HandInput::undo);
    rig.play();
    CHECK(rig.scene().ink.capsules().size() == tubes);

    rig.confirm();
    CHECK(answer_to(rig.attempts().at(0)) == "tent");
    CHECK(rig.attempts().at(0).undone.size() == 1);
}

TEST_CASE("holding undo clears, and the attempt is logged as cleared") {
    Rig rig;
    rig.person.draw(built_in("cat"));
    rig.person.press(&HandInput::undo, 1);
    rig.play();
    CHECK(rig.scene().ink.capsules().empty());
    CHECK(rig.attempts().at(0).status == AttemptStatus::cleared);
    CHECK_CONTAINS(rig.shown(), "Saved: 0");
}

TEST_CASE("a confirm that comes before the release waits for the whole stroke") {
    Rig rig;
    rig.person.set_trigger(1);
    rig.person.press(&HandInput::confirm);
    rig.person.move_to({0.3F, 1.4F, -0.5F});
    rig.person.set_trigger(0);
    rig.play();
    const Attempt attempt = rig.attempts().at(0);
    CHECK(attempt.strokes.at(0).samples.back().pen.pose.position.x > 0.29F);
    CHECK(attempt.status == AttemptStatus::confirmed);
}

TEST_CASE("an empty sketch and a dot each get a message") {
    Rig rig{{.wobble = 0.0005F}};
    rig.confirm();
    CHECK_CONTAINS(rig.shown(), "the sketch is empty");
    CHECK(rig.attempts().empty());

    rig.person.draw({.strokes = {{{0, 0}}}});
    rig.play();
    CHECK_CONTAINS(rig.shown(), "only a dot");
    rig.confirm();
    CHECK_CONTAINS(answer_to(rig.attempts().at(0)), "only a dot");
}

TEST_CASE("a hand without buttons can reach every control") {
    Rig rig;
    rig.person.draw(built_in("cup"));
    rig.person.draw({.strokes = {{{0, 0}, {1, 1}}}});
    rig.open_menu_by_pointing();
    const Colour by_speed = rig.scene().ink.capsules()[40].to_colour;
    rig.click("Curvature");
    CHECK(rig.scene().ink.capsules()[40].to_colour != by_speed);
    rig.click("Undo");
    rig.click("Confirm");

    const Attempt attempt = rig.attempts().at(0);
    CHECK(answer_to(attempt) == "cup");
    CHECK(attempt.strokes.size() + attempt.undone.size() == 3);  // No click drew.
    CHECK(rig.scene().ink.capsules().empty());
}

TEST_CASE("drawing never clicks, wherever the pen points") {
    Rig rig;
    rig.play();
    rig.person.point_at(rig.find_button("Point here for menu"));
    rig.person.set_trigger(1);
    rig.person.wait(2);
    rig.person.set_trigger(0);
    rig.play();
    CHECK(rig.shown().find("Close") == std::string::npos);
    rig.confirm();
    CHECK(rig.attempts().size() == 1);
}

TEST_CASE("panels stand at the head's height, and follow a user who turns away") {
    Rig rig{{.head = head_at(1.1F, 0)}};
    rig.play();
    const glm::vec3 tab = rig.find_button("Point here for menu") - rig.input.head.pose.position;
    rig.person.wait(3);
    rig.play([](FrameInput& frame) { frame.head.pose = head_at(1.7F, 180); });
    const glm::vec3 moved = rig.find_button("Point here for menu") - rig.input.head.pose.position;
    CHECK(glm::distance(moved, tab * glm::vec3{-1, 1, -1}) < 0.05F);
}

TEST_CASE("attempts reach the disk while a template save is stuck") {
    std::promise<void> unstuck;
    Rig rig;
    rig.before_save = [stuck = unstuck.get_future().share()] { stuck.wait(); };
    rig.person.draw(built_in("cup"));
    rig.person.press(&HandInput::menu);
    rig.click("Teach this sketch");
    rig.person.point_at(rig.find_button("cat"));
    rig.person.set_trigger(1);
    rig.person.set_trigger(0);
    rig.person.draw(built_in("tent"));

    rig.confirm();
    rig.writer.wait();

    CHECK(only<Attempt>(read_log(rig.log)).size() == 2);
    CHECK(only<AttemptAnswers>(read_log(rig.log)).size() == 1);
    CHECK(rig.stored.empty());
    unstuck.set_value();
    rig.app.settle();
    CHECK(rig.stored.back().label == "cat");
}

TEST_CASE("stopping logs the sketch in progress, and leaves the last scene as it was") {
    Rig rig;
    rig.person.set_trigger(1);
    rig.person.move_to({0.3F, 1.4F, -0.5F});
    rig.play();
    const Scene& being_drawn = rig.scene();
    const std::size_t capsules = being_drawn.ink.capsules().size();
    const SharedPanel panel = being_drawn.panels.back().panel;

    rig.app.stop();

    CHECK(rig.attempts().at(0).status == AttemptStatus::interrupted);
    CHECK(rig.attempts().at(0).strokes.at(0).end == StrokeEnd::stopped);
    CHECK(capsules > 0);
    CHECK(being_drawn.ink.capsules().size() == capsules);
    CHECK(being_drawn.panels.back().panel == panel);
}

TEST_CASE("a failed write is shown, not counted, and made good when the disk is") {
    Rig rig;
    std::atomic<bool> full{true};
    rig.before_write = [&] {
        if (full) fail("No space left");
    };
    rig.person.draw(built_in("chair"));
    rig.confirm();
    CHECK_CONTAINS(rig.shown(), "NOT SAVED: No space left");
    CHECK_CONTAINS(rig.shown(), "Saved: 0");

    full = false;
    rig.person.wait(1.5);
    rig.play();
    CHECK(rig.shown().find("NOT SAVED") == std::string::npos);
    CHECK(answer_to(rig.attempts().at(0)) == "chair");
}

TEST_CASE("frames and samples go on for as long as a write is stalled") {
    const auto draw_two = [](Rig& rig) {
        for (const char* label : {"cup", "cat"}) {
            rig.person.draw(built_in(label));
            rig.confirm();
        }
    };
    Rig smooth;
    draw_two(smooth);

    Rig stalled;
    std::promise<void> disk;
    stalled.before_write = [ready = disk.get_future().share()] { ready.wait(); };
    draw_two(stalled);  // It would never return if a frame waited for the disk.
    disk.set_value();
    CHECK(stalled.attempts() == smooth.attempts());
}

}  // namespace
}  // namespace airglyph::testing
