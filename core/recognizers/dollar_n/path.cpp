#include "core/recognizers/dollar_n/path.h"

#include <cmath>

#include "core/recognizers/dollar_n/kernels.h"

namespace airglyph::dollar_n {

void take_path(Trail<2>& trail, Path& out) {
    trail.space(kPoints, [&](std::size_t k, glm::vec2 spot) {
        out.x[k] = spot.x;
        out.y[k] = spot.y;
    });
}

std::optional<float> prepare(const std::vector<Stroke>& strokes, std::span<const Leg> route,
                             Method method, Path& out) {
    thread_local Trail<2> trail;
    trail.lay(strokes, route);
    if (!trail.has_length()) return std::nullopt;
    take_path(trail, out);
    return normalise(out, method);
}

float angle_between(float a, float b) noexcept {
    const float apart = std::abs(a - b);
    return std::min(apart, 2 * std::numbers::pi_v<float> - apart);
}

}  // namespace airglyph::dollar_n
