#pragma once

#include <memory>
#include <span>

#include "core/recognizers/prepared_sketches.h"
#include "core/recognizers/recognizer.h"

namespace airglyph {

/// Our own recogniser, and the default: it compares where the ink lies and how the hand moved.
/// Its distance is a logarithm, so usually negative; its score is 0.5 where refusal begins.
[[nodiscard]] std::unique_ptr<Recognizer> make_field(std::span<const Sketch> templates,
                                                     const RecognizerOptions& options);

/// Its distances depend on a template's classmates, so no table of pairs could stand in for it.
[[nodiscard]] std::unique_ptr<PreparedSketches> prepare_for_field(std::span<const Sketch> sketches,
                                                                  const RecognizerOptions& options);

}  // namespace airglyph
