#pragma once

#include <vector>

#include "core/sketch/sketch.h"

namespace airglyph {

/// The outlines of the ten sketch types, one each, in the order that the app shows them.
[[nodiscard]] std::vector<Sketch> built_in_sketches();

/// The outlines, then other ways that people draw them, then the mirror images of those that have
/// a left and a right.
[[nodiscard]] std::vector<Sketch> built_in_templates();

}  // namespace airglyph
