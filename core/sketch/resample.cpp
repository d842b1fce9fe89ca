#include "core/sketch/resample.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace airglyph {

void space_evenly(std::span<const double> along, std::span<Station> out) noexcept {
    const std::size_t last = out.size() - 1;
    const double start = along.front();
    const double spacing = (along.back() - start) / static_cast<double>(last);
    const double per_length = 1 / spacing;

    // Walking both lists in step would mispredict a branch at nearly every point. Instead each
    // vertex marks the first station past it, and a running maximum fills in the rest.
    for (Station& station : out) station.from = 0;
    for (std::size_t i = 1; i + 1 < along.size(); ++i) {
        const auto passed =
            static_cast<std::size_t>(static_cast<std::int64_t>((along[i] - start) * per_length));
        out[std::min(passed + 1, last)].from = i;
    }
    std::size_t from = 0;
    double wanted = 0;
    for (std::size_t k = 1; k < last; ++k) {
        from = std::max(from, out[k].from);
        wanted += 1;
        const double step = std::max(along[from + 1] - along[from], 1e-300);
        out[k] = {from, std::clamp((start + wanted * spacing - along[from]) / step, 0.0, 1.0)};
    }
    out.front() = {0, 0};
    out.back() = {along.size() - 2, 1};
}

Stroke resample(const Stroke& stroke, std::size_t count) {
    if (stroke.empty()) return {};
    Stroke out(count, stroke.front());
    if (stroke.size() == 1) return out;

    std::vector<double> along(stroke.size());
    for (std::size_t i = 1; i < stroke.size(); ++i)
        along[i] = along[i - 1] + flat_distance(stroke[i - 1], stroke[i]);
    if (along.back() == 0) std::iota(along.begin(), along.end(), 0.0);

    std::vector<Station> stations(count);
    space_evenly(along, stations);
    std::ranges::transform(stations, out.begin(), [&](const Station& station) {
        const Point& a = stroke[station.from];
        const Point& b = stroke[station.from + 1];
        const double u = station.fraction;
        return Point{std::lerp(a.x, b.x, u), std::lerp(a.y, b.y, u), std::lerp(a.z, b.z, u),
                     std::lerp(a.t, b.t, u)};
    });
    return out;
}

}  // namespace airglyph
