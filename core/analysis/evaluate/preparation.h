#pragma once

#include <memory>
#include <string_view>

#include "core/analysis/evaluate/trials.h"
#include "core/recognizers/prepared_sketches.h"
#include "core/recognizers/recognizer.h"

namespace airglyph {

[[nodiscard]] std::vector<Sketch> copies_of(std::span<const Sketch> sketches,
                                            std::span<const std::size_t> indices);

/// Makes a recogniser for each trial. It suits any recogniser and any number of sketches.
[[nodiscard]] std::unique_ptr<PreparedSketches> leave_unprepared(std::string_view name,
                                                                 std::span<const Sketch> sketches,
                                                                 const RecognizerOptions& options);

/// Measures every pair of `members` once, and looks the answers up. It suits a few hundred
/// sketches, and recognisers for which a pair's distance does not depend on the other templates.
[[nodiscard]] std::unique_ptr<PreparedSketches> prepare_distance_table(
    std::string_view name, std::span<const Sketch> sketches, const Indices& members,
    const RecognizerOptions& options);

}  // namespace airglyph
