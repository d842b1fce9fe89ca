#pragma once

#include <vector>

#include "vr_app/scene/ink.h"
#include "vr_app/scene/panel.h"

namespace airglyph {

/// All that there is to see, in world coordinates.
struct Scene {
    float floor_height = 0;
    Ink ink;
    std::vector<Capsule> props;       ///< Pens and pointers; they change every frame.
    std::vector<PlacedPanel> panels;  ///< Furthest first.
};

}  // namespace airglyph
