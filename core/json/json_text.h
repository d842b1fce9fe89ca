#pragma once

#include <array>
#include <charconv>
#include <string>
#include <string_view>

namespace airglyph {

/// Appends `text` as a JSON string. Bytes that are not UTF-8 become U+FFFD.
void append_json_string(std::string& out, std::string_view text);

/// Appends the shortest text that reads back as the same number, in any locale.
template <class Number>
void append_number(std::string& out, Number number) {
    std::array<char, 32> text;
    out.append(text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr);
}

/// Appends a comma, unless `out` has just opened a JSON list or object.
inline void append_json_comma(std::string& out) {
    if (out.back() != '[' && out.back() != '{') out += ',';
}

}  // namespace airglyph
