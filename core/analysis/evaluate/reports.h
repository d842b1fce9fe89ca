#pragma once

#include <string>
#include <string_view>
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

/// Tests the recognisers against each other, and the levels of each field that `factors` has
/// tested.
[[nodiscard]] Table significance_table(const Evaluation& evaluation, const Factors& factors);

/// The tables as a page, with curves, confusion matrices, and the sketches most often misread.
[[nodiscard]] std::string evaluation_page(const Evaluation& evaluation, const Factors& factors,
                                          std::string_view command);

}  // namespace airglyph
