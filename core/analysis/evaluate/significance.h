#pragma once

#include "core/analysis/evaluate/breakdown.h"
#include "core/analysis/report/table.h"

namespace airglyph {

/// Tests the recognisers against each other, and the levels of each field that `factors` has
/// tested.
[[nodiscard]] Table significance_table(const Evaluation& evaluation, const Factors& factors);

}  // namespace airglyph
