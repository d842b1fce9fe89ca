#pragma once

#include <memory>
#include <span>

#include "core/recognizers/recognizer.h"

// Recognisers that match clouds of points in (x, y). Neither has a free rotation.
namespace airglyph {

/// $Q: Vatavu, Anthony and Wobbrock (MobileHCI 2018). It prunes with exact lower bounds in place
/// of the paper's look-up table.
[[nodiscard]] std::unique_ptr<Recognizer> make_q(std::span<const Sketch> templates,
                                                 const RecognizerOptions& options);

/// $P+: Vatavu (CHI 2017).
[[nodiscard]] std::unique_ptr<Recognizer> make_p_plus(std::span<const Sketch> templates,
                                                      const RecognizerOptions& options);

}  // namespace airglyph
