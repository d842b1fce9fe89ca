#pragma once

#include <memory>
#include <span>

#include "core/recognizers/recognizer.h"

// Templates of up to four strokes are matched in every order and direction, as published; larger
// ones by a RouteSearch.
namespace airglyph {

/// Anthony and Wobbrock, "$N-Protractor: A Fast and Accurate Multistroke Recognizer" (Graphics
/// Interface 2012). Distances are in radians.
[[nodiscard]] std::unique_ptr<Recognizer> make_n_protractor(std::span<const Sketch> templates,
                                                            const RecognizerOptions& options);

/// The original $N, with its golden-section search over rotations. Distances are the mean gap
/// between points, in a square of side 250.
[[nodiscard]] std::unique_ptr<Recognizer> make_n_gss(std::span<const Sketch> templates,
                                                     const RecognizerOptions& options);

}  // namespace airglyph
