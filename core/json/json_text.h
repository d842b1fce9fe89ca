#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <string>
#include <string_view>

namespace airglyph {

/// Appends `text` as a JSON string. Bytes that are not UTF-8 become U+FFFD.
void append_json_string(std::string& out, std::string_view text);

/// Appends the fewest digits that read back as the same number, in any locale.
void append_number(std::string& out, double number);
void append_number(std::string& out, float number);

template <std::integral Number>
void append_number(std::string& out, Number number) {
    std::array<char, 24> text;
    out.append(text.data(),
               std::to_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
}

/// Appends a comma, unless `out` has just opened a JSON list or object.
inline void append_json_comma(std::string& out) {
    if (out.back() != '[' && out.back() != '{') out += ',';
}

}  // namespace airglyph
