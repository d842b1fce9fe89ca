#include <future>

#include "tests/support/rig.h"

namespace airglyph::testing {
namespace {

TEST_CASE("attempts reach the disk while a template save and the recognisers are stuck") {
    std::promise<void> unstuck;
    Library library{{}, {}, [stuck = unstuck.get_future().share()](const auto&) { stuck.wait(); }};
    library.add(built_in("cup"));
    library.add(built_in("cat"));  // Its recognisers are made only after the first save.
    std::promise<void> both_stored;
    std::string log;
    Journal journal{[&](std::string_view line) {
                        log += line;
                        if (std::ranges::count(log, '\n') == 2) both_stored.set_value();
                    },
                    library};

    journal.add(Attempt{});
    journal.add(Attempt{});

    const auto waited = both_stored.get_future().wait_for(std::chrono::minutes{1});
    unstuck.set_value();
    CHECK(waited == std::future_status::ready);
    journal.wait();
    CHECK(only<AttemptAnswers>(read_log(log)).size() == 2);
    CHECK(journal.take_receipts().size() == 2);
}

TEST_CASE("stopping logs the sketch in progress, and leaves the last scene as it was") {
    Rig rig;
    rig.person.draw(built_in("tent"));
    rig.play();
    const Scene& being_drawn = rig.scene();
    const std::size_t capsules = being_drawn.ink.capsules().size();
    const SharedPanel panel = being_drawn.panels.back().panel;

    rig.app.stop();

    CHECK(rig.attempts().at(0).status == AttemptStatus::interrupted);
    CHECK(capsules > 0);
    CHECK(being_drawn.ink.capsules().size() == capsules);
    CHECK(being_drawn.panels.back().panel == panel);
}

}  // namespace
}  // namespace airglyph::testing
