#pragma once

#include <cstddef>

#include "core/sketch/sketch.h"

namespace airglyph {

/// Makes a stroke's times rise strictly, and returns how many it changed. It keeps as many as it
/// can, spreads the rest evenly between their neighbours, and continues at the stroke's mean rate
/// past either end. A stroke whose times never rise has no rate: all take its first time.
std::size_t mend_times(Stroke& stroke);

/// Smooths x, y and z by fitting a line around each point, weighted by a Gaussian in time with
/// deviation `seconds`. Unlike an average, this leaves steady motion alone, at the ends too.
/// Times must not run backwards, and are kept.
[[nodiscard]] Stroke smooth(const Stroke& stroke, double seconds);

/// What a tracked hand did, given a stroke in metres whose times rise: without the tracker's noise,
/// and from when it set off until it came to rest. Between those two it has the stroke's own times.
/// A hand that stayed in one place gives one point.
[[nodiscard]] Stroke hand_path(const Stroke& stroke);

}  // namespace airglyph
