#pragma once

#include <cstddef>

#include "core/sketch/sketch.h"

namespace airglyph {

/// Makes a stroke's times rise strictly, and returns how many it changed. It keeps as many as it
/// can, spreads the rest evenly between their neighbours, and continues at the stroke's mean rate
/// past either end. A stroke whose times never rise has no rate: all take its first time.
std::size_t mend_times(Stroke& stroke);

}  // namespace airglyph
