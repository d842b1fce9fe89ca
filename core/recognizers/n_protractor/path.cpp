#include "core/recognizers/n_protractor/path.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <glm/glm.hpp>

#include "core/geometry/resample.h"

namespace airglyph::n_protractor {

void route_as_drawn(const std::vector<Stroke>& strokes, Route& route) {
    route.clear();
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        if (!strokes[i].empty()) route.push_back({i, false});
    }
}

bool trace(const std::vector<Stroke>& strokes, std::span<const Leg> route, Path& out) {
    std::size_t count = 0;
    for (const Leg& leg : route) count += strokes[leg.stroke].size();

    thread_local std::vector<glm::dvec2> vertex_buffer;
    thread_local std::vector<double> along_buffer;
    if (vertex_buffer.size() < count) {
        vertex_buffer.resize(count);
        along_buffer.resize(count);
    }
    const std::span vertices{vertex_buffer.data(), count};
    const std::span along{along_buffer.data(), count};

    auto next = vertices.begin();
    const auto flatten = [](const Point& point) { return glm::dvec2{point.x, point.y}; };
    for (const Leg& leg : route) {
        const Stroke& stroke = strokes[leg.stroke];
        next = leg.reversed ? std::transform(stroke.rbegin(), stroke.rend(), next, flatten)
                            : std::transform(stroke.begin(), stroke.end(), next, flatten);
    }
    // Apart from the running sum, the square roots can be taken several at a time.
    along[0] = 0;
    for (std::size_t i = 1; i < count; ++i) along[i] = glm::distance(vertices[i - 1], vertices[i]);
    std::partial_sum(along.begin(), along.end(), along.begin());
    const double length = along.back();
    if (length < 1 / kLargestNumber) return false;

    std::array<Station, kPoints> stations;
    space_evenly(along, stations);
    // Moving and scaling in double precision lets floats hold a sketch of any size, anywhere.
    const glm::dvec2 origin = vertices.front();
    const double scale = 1 / length;
    for (std::size_t k = 0; k < kPoints; ++k) {
        const auto [from, fraction] = stations[k];
        const glm::dvec2 step = vertices[from + 1] - vertices[from];
        const glm::vec2 point{(vertices[from] - origin + step * fraction) * scale};
        out.x[k] = point.x;
        out.y[k] = point.y;
    }
    return true;
}

float angle_between(float a, float b) noexcept {
    const float apart = std::abs(a - b);
    return std::min(apart, 2 * std::numbers::pi_v<float> - apart);
}

}  // namespace airglyph::n_protractor
