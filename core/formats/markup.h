#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/sketch/sketch.h"

namespace airglyph {

inline constexpr std::string_view kXmlDeclaration =
    "<?xml version=\"1.0\" encoding=\"utf-8\" standalone=\"yes\"?>\n";

/// `text` as it must be written to stay text in HTML, SVG or XML, within quotes too.
[[nodiscard]] std::string escape_markup(std::string_view text);

enum class Side { front, right };

/// SVG path data that fits the strokes, seen from one side, into a square 100 wide. Both sides of
/// a sketch get the same scale. Detail finer than `grain` is left out.
[[nodiscard]] std::string svg_path(const std::vector<Stroke>& strokes, Side side, double grain);

}  // namespace airglyph
