#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/line_reader.h"

namespace airglyph {

using Cells = std::vector<std::string>;

/// The length of the first line with its end, which may be that of any system.
[[nodiscard]] constexpr std::size_t line_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && text[length] != '\n' && text[length] != '\r') ++length;
    return length + (length == text.size() ? 0 : text.substr(length).starts_with("\r\n") ? 2 : 1);
}

/// Splits text into rows of cells, and passes on those that are not blank, with the line that each
/// ends on. A space as `delimiter` stands for any run of white space. Throws Error for a quote
/// that is never closed.
void split_rows(std::string_view text, char delimiter, Place first_line,
                const std::function<void(const Cells&, const Place&)>& take);

}  // namespace airglyph
