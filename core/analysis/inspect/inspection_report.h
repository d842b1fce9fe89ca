#pragma once

#include <string>
#include <string_view>

#include "core/analysis/inspect/inspection.h"

namespace airglyph {

/// Counts, durations, sample rates, notes and findings, for a terminal.
[[nodiscard]] std::string inspection_text(const Inspection& inspection);

/// The same as a page, with every sketch from the front and the side.
[[nodiscard]] std::string inspection_page(const Inspection& inspection, std::string_view command);

}  // namespace airglyph
