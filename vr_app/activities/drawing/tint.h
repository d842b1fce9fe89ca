#pragma once

#include <vector>

#include "core/features/features.h"
#include "vr_app/scene/colour.h"

namespace airglyph {

/// What the colour along a stroke stands for.
enum class Tint { plain, speed, curvature };

/// The values that take the last colour. They are fixed, so sketches can be compared.
inline constexpr double kTintTopSpeed = 1.5;     // m/s
inline constexpr double kTintTopCurvature = 30;  // 1/m

/// From blue at 0 through green to yellow at 1, rising in lightness for those who cannot tell
/// the hues apart.
[[nodiscard]] Colour ramp(double share);

/// One colour for each point.
[[nodiscard]] std::vector<Colour> tint_stroke(const StrokeFeatures& stroke, Tint tint);

}  // namespace airglyph
