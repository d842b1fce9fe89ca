#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/evaluate/evaluation.h"

namespace airglyph {

/// The tables as a page, with curves, confusion matrices, and the sketches most often misread.
[[nodiscard]] std::string evaluation_page(const Evaluation& evaluation,
                                          const std::vector<std::string>& facts,
                                          std::string_view command);

}  // namespace airglyph
