#pragma once

#include <vector>

#include "vr_app/input/frame_input.h"
#include "vr_app/input/window_event.h"
#include "vr_app/scene/camera.h"

namespace airglyph {

/// Makes a head and a right hand out of a mouse and keyboard. The head orbits the drawing space,
/// and the pen moves on a plane that faces it, at a depth set by the wheel.
class MouseHand {
public:
    /// Describes one frame, and removes the events that it used. It stops at a press or release,
    /// so that the app sees every one however slow its frames are.
    void read(std::vector<WindowEvent>& events, Time now, float aspect, FrameInput& input);

private:
    [[nodiscard]] Pose head() const;
    [[nodiscard]] glm::vec3 sight() const;
    [[nodiscard]] Pose pen() const;
    void apply(const WindowEvent& event, HandInput& hand);

    float aspect_ = 1;
    glm::vec2 cursor_{0.1F, 0.3F};
    glm::vec2 orbit_{0};  // Yaw and pitch.
    float depth_ = 0;     // Metres beyond the centre of the orbit.
    bool drawing_ = false;
    bool orbiting_ = false;
    bool key_was_down_ = true;
    Time last_sampled_;
};

}  // namespace airglyph
