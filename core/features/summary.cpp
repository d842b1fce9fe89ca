#include "core/features/summary.h"

#include <algorithm>
#include <cmath>

#include <glm/glm.hpp>

#include "core/sketch/resample.h"

namespace airglyph {
namespace {

/// The mean size of a derivative, leaving out the points at which it rests on the zero that
/// stands in for the velocity at either end of a stroke.
double mean_inner(std::span<const StrokeFeatures> strokes, double PointFeatures::* value,
                  std::size_t first) {
    double sum = 0;
    double count = 0;
    for (const StrokeFeatures& stroke : strokes) {
        for (std::size_t i = first; i + 1 < stroke.values.size(); ++i, ++count)
            sum += std::abs(stroke.values[i].*value);
    }
    return ratio(sum, count);
}

}  // namespace

FeatureSummary summarise(std::span<const StrokeFeatures> strokes) {
    FeatureSummary out;
    const Point* start = nullptr;
    glm::dvec2 low{HUGE_VAL};
    glm::dvec2 high{-HUGE_VAL};
    for (const auto& [points, values, mended] : strokes) {
        if (points.empty()) continue;
        if (start == nullptr) start = points.data();
        for (const Point& point : points) {
            low = glm::min(low, {point.x, point.y});
            high = glm::max(high, {point.x, point.y});
        }
        const auto [earliest, latest] = std::ranges::minmax(points, {}, &Point::t);
        out.points += static_cast<double>(points.size());
        out.duration = std::max(out.duration, latest.t - start->t);
        out.drawing_time += latest.t - earliest.t;
        out.path_len += values.back().path_len;
        out.start_end_dis = flat_distance(*start, points.back());
        out.total_turning += values.back().total_turning;
        out.overall_sharp += values.back().overall_sharp;
        out.max_velocity = std::max(
            out.max_velocity, std::ranges::max(values, {}, &PointFeatures::velocity).velocity);
    }
    if (start == nullptr) return out;
    const glm::dvec2 box = high - low;
    out.line_sim = ratio(out.start_end_dis, out.path_len);
    out.area_bbox = box.x * box.y;
    out.len_bbox = glm::length(box);
    out.angle_bbox = std::atan2(box.y, box.x);
    out.overall_curve = ratio(out.total_turning, out.path_len);
    out.mean_velocity = ratio(out.path_len, out.drawing_time);
    out.mean_abs_acceleration = mean_inner(strokes, &PointFeatures::acceleration, 2);
    out.mean_abs_jerk = mean_inner(strokes, &PointFeatures::jerk, 3);
    return out;
}

}  // namespace airglyph
