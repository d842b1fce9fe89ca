#pragma once

#include <string>

namespace airglyph {

/// Appends a code point to UTF-8 text.
inline void type_letter(std::string& text, char32_t letter) {
    const int extra = letter < 0x80 ? 0 : letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
    text += static_cast<char>((extra == 0 ? 0 : 0xFF80 >> extra) | letter >> 6 * extra);
    for (int shift = 6 * extra - 6; shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | (letter >> shift & 0x3F));
    }
}

/// Removes the last code point of UTF-8 text, if it has one.
inline void erase_letter(std::string& text) {
    while (!text.empty() && (text.back() & 0xC0) == 0x80) text.pop_back();
    if (!text.empty()) text.pop_back();
}

}  // namespace airglyph
