#pragma once

#include <string>
#include <string_view>

namespace airglyph {

/// With A to Z in lower case, whatever the locale.
[[nodiscard]] std::string lower_case(std::string_view text);

/// `text` with its control characters spelt out, so that a label cannot drive a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// Without white space at either end.
[[nodiscard]] constexpr std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    text = text.substr(0, text.find_last_not_of(kSpace) + 1);
    return text.empty() ? text : text.substr(text.find_first_not_of(kSpace));
}

}  // namespace airglyph
