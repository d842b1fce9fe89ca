#include "vr_app/input/mouse_hand.h"

#include "tests/support/helpers.h"

namespace airglyph::testing {
namespace {

using enum WindowEvent::Kind;

std::vector<FrameInput> frames_of(std::vector<WindowEvent> events) {
    MouseHand mouse;
    std::vector<FrameInput> frames;
    for (FrameInput frame; !events.empty(); frames.push_back(frame))
        mouse.read(events, Time{10s}, 2, frame);
    return frames;
}

TEST_CASE("every press and key gets a frame of its own, however fast they come") {
    std::string seen;
    for (const FrameInput& frame : frames_of({{.kind = left_button, .down = true},
                                              {.kind = left_button},
                                              {.kind = key, .key = WindowEvent::Key::enter},
                                              {.kind = key, .key = WindowEvent::Key::enter}})) {
        seen += frame.hands.right.confirm ? 'E' : static_cast<char>('0' + frame.hands.right.select);
    }
    CHECK(seen == "010E0E");
}

TEST_CASE("the pen stays under the cursor at any depth and from any side") {
    const glm::vec2 cursor{0.5F, -0.25F};
    const FrameInput frame = frames_of({{.kind = right_button, .down = true},
                                        {.kind = move, .cursor = cursor},
                                        {.kind = wheel, .cursor = cursor, .wheel = 5}})
                                 .back();
    const Pose& head = frame.head.pose;
    const glm::vec4 clip =
        Camera::for_screen(head, 2).to_clip() * glm::vec4{frame.hands.right.pen.pose.position, 1};

    CHECK(glm::distance(glm::vec2{clip} / clip.w, cursor) < 1e-5);
    CHECK(clip.w == doctest::Approx(0.7));
    CHECK(glm::dot(head.forward(), kForward) < 0.9);
}

}  // namespace
}  // namespace airglyph::testing
