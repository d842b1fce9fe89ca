#pragma once

#include <string>
#include <string_view>

#include "core/analysis/evaluate/breakdown.h"

namespace airglyph {

/// The tables as a page, with curves, confusion matrices, and the sketches most often misread.
[[nodiscard]] std::string evaluation_page(const Evaluation& evaluation, const Factors& factors,
                                          std::string_view command);

}  // namespace airglyph
