#pragma once

#include <memory>
#include <string_view>

#include "core/analysis/evaluate/trials.h"
#include "core/recognizers/recognizer.h"

namespace airglyph {

[[nodiscard]] std::vector<Sketch> copies_of(std::span<const Sketch> sketches,
                                            std::span<const std::size_t> indices);

/// For a recogniser whose distance between two sketches does not depend on the other templates.
/// If all trials stay within one `sitting`, and that is small, each pair is measured only once.
[[nodiscard]] std::unique_ptr<PreparedSketches> prepare_generally(std::string_view name,
                                                                  std::span<const Sketch> sketches,
                                                                  const Indices* sitting,
                                                                  const RecognizerOptions& options);

}  // namespace airglyph
