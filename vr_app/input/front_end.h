#pragma once

#include "core/base/ownership.h"
#include "vr_app/input/frame_input.h"
#include "vr_app/scene/scene.h"

namespace airglyph {

/// All that the app asks for in one frame.
struct FrameOutput {
    Scene scene;
    PerHand<bool> tick;  ///< A short haptic pulse.
    bool over = false;   ///< There is nothing left to do.
};

/// A headset, a window, a recording or a simulation. Failures throw Error.
class FrontEnd : public Interface {
public:
    [[nodiscard]] virtual Source source() const = 0;

    /// Waits for the next frame and describes it. False when there will be no more.
    [[nodiscard]] virtual bool read(FrameInput& input) = 0;

    /// Ends the frame that read() began.
    virtual void show(const FrameOutput& output) = 0;
};

}  // namespace airglyph
