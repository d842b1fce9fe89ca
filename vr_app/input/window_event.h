#pragma once

#include <string>

#include <glm/vec2.hpp>

#include "core/base/time.h"
#include "core/system/path.h"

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

/// Appends a code point to UTF-8 text.
inline void type_letter(std::string& text, char32_t letter) {
    text += fs::path{std::u32string(1, letter)}.string();
}

/// Removes the last code point of UTF-8 text, if it has one.
inline void erase_letter(std::string& text) {
    while (!text.empty() && (text.back() & 0xC0) == 0x80) text.pop_back();
    if (!text.empty()) text.pop_back();
}

}  // namespace airglyph
