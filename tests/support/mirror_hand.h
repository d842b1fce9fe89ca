#pragma once

#include "vr_app/input/frame_input.h"

namespace airglyph::testing {

/// Has the left hand do as the right does, in a mirror, but press no button.
inline void mirror_hand(FrameInput& frame) {
    HandInput& left = frame.hands.left = frame.hands.right;
    left.confirm = left.undo = false;
    left.pen.pose.position.x *= -1;
    for (Sample& sample : left.samples) sample.pen.pose.position.x *= -1;
}

}  // namespace airglyph::testing
