#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/inputs.h"
#include "core/sketch/sketch.h"

namespace airglyph {

/// Something worth a look.
struct Finding {
    std::string kind;
    std::string subject;
    std::string what;
    std::string where;
    std::optional<std::size_t> sketch;  ///< Which one, unless it is missing.
};

/// A dataset, read whole, and what looks wrong in it.
struct Inspection {
    std::vector<Sketch> sketches;
    std::vector<std::string> names;  ///< Each sketch's id, or else its place.
    std::vector<SessionOutline> sessions;
    std::vector<Finding> findings;
};

/// Fills in the findings: damage, and trials that are missing, duplicated, unusable, have gaps, or
/// lie nearer to another class than to their own.
void find_problems(Inspection& inspection);

/// Counts, durations, sample rates, notes and findings, for a terminal.
[[nodiscard]] std::string inspection_text(const Inspection& inspection);

/// The same as a page, with every sketch from the front and the side.
[[nodiscard]] std::string inspection_page(const Inspection& inspection, std::string_view command);

}  // namespace airglyph
