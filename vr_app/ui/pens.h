#pragma once

#include "vr_app/capture/capture.h"
#include "vr_app/scene/scene.h"

namespace airglyph {

/// Adds a pen to the scene's props for each hand that has one.
void add_pens(const FrameInput& input, const Capture& capture, Scene& scene);

}  // namespace airglyph
