#pragma once

#include <string>
#include <vector>

#include "core/analysis/evaluate/breakdown.h"
#include "core/analysis/report/table.h"

namespace airglyph {

/// One line on what was evaluated, and how.
[[nodiscard]] std::string evaluation_overview(const Evaluation& evaluation);

/// Accuracy and time by template count; accuracy by class, person and each factor; the most
/// confused pairs; and significance tests.
[[nodiscard]] std::vector<Table> evaluation_tables(const Evaluation& evaluation,
                                                   const Factors& factors);

/// One line of JSON for each recogniser and template count.
[[nodiscard]] std::string evaluation_lines(const Evaluation& evaluation);

}  // namespace airglyph
