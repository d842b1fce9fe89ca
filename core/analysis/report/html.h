#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/markup.h"

namespace airglyph {

/// A whole page that needs no other file and runs no script. `body` is HTML; the rest is text.
[[nodiscard]] std::string html_page(std::string_view title, std::string_view command,
                                    std::string_view body);

/// A small inline picture for html_page(), with a dot where the first stroke starts.
[[nodiscard]] std::string thumbnail(const std::vector<Stroke>& strokes, Side side = Side::front);

}  // namespace airglyph
