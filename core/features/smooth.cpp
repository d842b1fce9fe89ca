#include <cmath>

#include "core/features/cleaning.h"

namespace airglyph {

Stroke smooth(const Stroke& stroke, double seconds) {
    // Without a passage of time, every point would be averaged with every other.
    if (stroke.empty() || stroke.front().t == stroke.back().t) return stroke;

    const double reach = 4 * seconds;
    Stroke out;
    out.reserve(stroke.size());
    std::size_t first = 0;
    std::size_t end = 0;
    for (const Point& centre : stroke) {
        while (stroke[first].t < centre.t - reach) ++first;
        while (end < stroke.size() && stroke[end].t <= centre.t + reach) ++end;
        // Times that are packed absurdly close must not take quadratic work.
        constexpr std::size_t kMostNeighbours = 2048;
        const std::size_t stride = 1 + (end - first) / kMostNeighbours;
        double weights = 0;
        double times = 0;
        double squares = 0;
        glm::dvec3 offsets{0};
        glm::dvec3 products{0};
        for (std::size_t i = first; i < end; i += stride) {
            const double time = (stroke[i].t - centre.t) / seconds;
            const double weight = std::exp(-time * time / 2);
            const glm::dvec3 offset = stroke[i].position() - centre.position();
            weights += weight;
            times += weight * time;
            squares += weight * time * time;
            offsets += weight * offset;
            products += weight * time * offset;
        }
        const double determinant = weights * squares - times * times;
        const glm::dvec3 shift =
            determinant > 0 ? (squares * offsets - times * products) / determinant : glm::dvec3{0};
        out.push_back({centre.x + shift.x, centre.y + shift.y, centre.z + shift.z, centre.t});
    }
    return out;
}

}  // namespace airglyph
