#include <future>

#include "tests/support/rig.h"

namespace airglyph::testing {
namespace {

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

}  // namespace
}  // namespace airglyph::testing
