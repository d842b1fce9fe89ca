#pragma once

#include <glm/vec2.hpp>

#include "core/base/time.h"

namespace airglyph {

struct WindowEvent {
    enum class Kind { move, left_button, right_button, wheel, key, letter };
    enum class Key { other, enter, backspace, del, tab, escape, home };

    Kind kind;
    Time time;
    glm::vec2 cursor{0};  ///< From -1 to 1 across the window, with y down.
    bool down = false;
    float wheel = 0;
    Key key = Key::other;
    char32_t letter = 0;
};

}  // namespace airglyph
