#pragma once

#include <string>
#include <vector>

#include "core/evaluate/evaluation.h"
#include "core/report/table.h"

namespace airglyph {

/// One line on what was evaluated, and how.
[[nodiscard]] std::string evaluation_overview(const Evaluation& evaluation);

/// Accuracy and time by template count; accuracy by class, person and each of `facts`; the most
/// confused pairs; and significance tests.
[[nodiscard]] std::vector<Table> evaluation_tables(const Evaluation& evaluation,
                                                   const std::vector<std::string>& facts);

/// One line of JSON for each recogniser and template count.
[[nodiscard]] std::string evaluation_lines(const Evaluation& evaluation);

}  // namespace airglyph
