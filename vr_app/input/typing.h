#pragma once

#include <string>

#include "core/system/path.h"

namespace airglyph {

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
