#include "vr_app/activities/drawing/tint.h"

#include <algorithm>

#include <glm/glm.hpp>

namespace airglyph {

Colour ramp(double share) {
    constexpr glm::dvec3 kLow{84, 110, 255};
    constexpr glm::dvec3 kMiddle{48, 214, 180};
    constexpr glm::dvec3 kHigh{255, 236, 90};
    const double along = 2 * std::clamp(share, 0.0, 1.0);
    const glm::u8vec3 rgb{along < 1 ? glm::mix(kLow, kMiddle, along)
                                    : glm::mix(kMiddle, kHigh, along - 1)};
    return {rgb.r, rgb.g, rgb.b};
}

std::vector<Colour> tint_stroke(const StrokeFeatures& stroke, Tint tint) {
    std::vector<Colour> colours(stroke.values.size(), palette::kInk);
    if (tint == Tint::plain) return colours;
    std::ranges::transform(stroke.values, colours.begin(), [tint](const PointFeatures& point) {
        return ramp(tint == Tint::speed ? point.velocity / kTintTopSpeed
                                        : point.curvature / kTintTopCurvature);
    });
    return colours;
}

}  // namespace airglyph
