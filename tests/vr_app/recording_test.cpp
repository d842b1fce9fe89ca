#include "vr_app/input/recording.h"

#include "tests/support/rig.h"

namespace airglyph::testing {
namespace {

TEST_CASE("replayed input makes the same log, to the last digit") {
    const TemporaryFolder folder;
    const Notify silent = ignore_message;
    Rig live;
    {
        InputRecorder recorder{folder / "input", live.person.source(), silent};
        live.person.draw(built_in("cat"));
        live.person.press(&HandInput::undo);
        live.person.press(&HandInput::confirm);
        live.play([&](const FrameInput& frame) { recorder.add(frame); });
    }
    Rig again;
    Replay replay{folder / "input", silent};
    while (replay.read(again.input)) again.app.step(again.input);

    CHECK(again.attempts().size() == 1);
    CHECK(again.attempts() == live.attempts());
    CHECK(only<Event>(again.records()) == only<Event>(live.records()));
    CHECK(replay.source().replayed);
    CHECK_CONTAINS(error_of([&] { const InputRecorder second{folder / "input", {}, silent}; }),
                   "exists");
}

}  // namespace
}  // namespace airglyph::testing
