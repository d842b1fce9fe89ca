#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string_view>

#include "core/base/text.h"

namespace airglyph {

/// The number that all of `text` spells, in any locale, if it does. Thousands are never grouped.
[[nodiscard]] inline std::optional<double> parse_number(std::string_view text, bool decimal_comma) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    constexpr std::string_view kTypesetMinus = "\u2212";
    const double sign = text.starts_with(kTypesetMinus) ? -1 : 1;
    if (sign < 0) text.remove_prefix(kTypesetMinus.size());
    std::array<char, 64> plain;
    if (text.empty() || text.size() > plain.size()) return std::nullopt;
    const char* end =
        std::ranges::replace_copy(text, plain.data(), ',', decimal_comma ? '.' : ',').out;
    double number = 0;
    const auto result = std::from_chars(plain.data(), end, number);
    return result.ec == std::errc{} && result.ptr == end ? std::optional{sign * number}
                                                         : std::nullopt;
}

}  // namespace airglyph
