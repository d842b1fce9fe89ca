#pragma once

#include <span>
#include <vector>

#include <glm/mat4x4.hpp>

#include "vr_app/scene/ink.h"
#include "vr_app/scene/panel.h"
#include "vr_app/scene/picture.h"

namespace airglyph {

/// All that there is to see, in world coordinates.
struct Scene {
    float floor_height = 0;
    Ink ink;
    bool ink_is_hidden = false;
    std::vector<Capsule> props;         ///< Pens and pointers; they change every frame.
    std::vector<PlacedPanel> panels;    ///< Furthest first, and at most one at each PanelPlace.
    std::span<const Picture> pictures;  ///< What panels may show. Pictures are only ever added.
    SharedPanel desk;  ///< For the experimenter alone, along the bottom of their window.
};

/// Takes the desk panel's units to the clip space of a window with this aspect.
[[nodiscard]] inline glm::mat4 desk_to_clip(const Panel& desk, float aspect) {
    const float scale = 2 / desk.size.x;
    glm::mat4 transform{1};
    transform[0][0] = scale;
    transform[1][1] = scale * aspect;
    transform[3] = {-1, 1 - desk.size.y * scale * aspect, 0, 1};
    return transform;
}

}  // namespace airglyph
