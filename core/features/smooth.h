#pragma once

#include "core/sketch/sketch.h"

namespace airglyph {

/// Smooths x, y and z by fitting a line around each point, weighted by a Gaussian in time with
/// deviation `seconds`. Unlike an average, this leaves steady motion alone, at the ends too.
/// Times must not run backwards, and are kept.
[[nodiscard]] Stroke smooth(const Stroke& stroke, double seconds);

}  // namespace airglyph
