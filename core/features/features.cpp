#include "core/features/features.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>
#include <glm/glm.hpp>

#include "core/features/cleaning.h"
#include "core/sketch/resample.h"

namespace airglyph {
namespace {

glm::dvec2 flat(const Point& point) {
    return {point.x, point.y};
}

double clockwise_cross(glm::dvec2 a, glm::dvec2 b) {
    return b.x * a.y - a.x * b.y + 0.0;  // Adding zero turns -0 into +0: a reversal is +pi.
}

double turning_angle(glm::dvec2 in, glm::dvec2 out, bool literal) {
    if (in == glm::dvec2{0} || out == glm::dvec2{0}) return 0;
    const double cross = clockwise_cross(in, out);
    const double dot = glm::dot(in, out);
    return literal && dot < 0 ? std::atan(cross / dot) : std::atan2(cross, dot);
}

void add_steps(const Stroke& points, bool literal, std::span<PointFeatures> out) {
    for (std::size_t i = 1; i < points.size(); ++i)
        out[i].len = flat_distance(points[i - 1], points[i]);
    glm::dvec2 last_move{0};  // A repeated point must not hide a corner.
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const glm::dvec2 in = flat(points[i]) - flat(points[i - 1]);
        const glm::dvec2 onward = flat(points[i + 1]) - flat(points[i]);
        if (out[i].len > 0) last_move = in;
        out[i].turning_angle = turning_angle(last_move, onward, literal);
        out[i].curvature =
            ratio(2 * std::abs(clockwise_cross(in, onward)),
                  out[i].len * out[i + 1].len * flat_distance(points[i - 1], points[i + 1]));
    }
}

/// A hand that hardly moves, or moves only in depth, turns through any angle. So turns are taken
/// between points that lie well apart, and each is shared among the points around it.
void coarsen_turns(const Stroke& points, bool literal, std::span<PointFeatures> out) {
    constexpr double kLeastStep = 0.008;
    std::vector<std::size_t> kept{0};
    Stroke coarse{points.front()};
    for (std::size_t i = 0; i < points.size(); ++i) {
        out[i].turning_angle = out[i].curvature = 0;
        if (flat_distance(coarse.back(), points[i]) < kLeastStep) continue;
        kept.push_back(i);
        coarse.push_back(points[i]);
    }
    std::vector<PointFeatures> turns(coarse.size());
    add_steps(coarse, literal, turns);
    for (std::size_t k = 1; k + 1 < kept.size(); ++k) {
        const std::size_t first = (kept[k - 1] + kept[k]) / 2 + 1;
        const auto around = out.subspan(first, (kept[k] + kept[k + 1]) / 2 + 1 - first);
        const auto moves = [](const PointFeatures& point) { return point.len > 0; };
        const auto count = static_cast<double>(std::ranges::count_if(around, moves));
        for (PointFeatures& point : around) {
            if (!moves(point)) continue;
            point.turning_angle = turns[k].turning_angle / count;
            point.curvature = turns[k].curvature;
        }
    }
}

/// Puts each point where the hand's path was at its time.
void follow(const Stroke& moving, Stroke& points) {
    auto next = moving.begin();
    for (Point& point : points) {
        while (next + 1 != moving.end() && next->t < point.t) ++next;
        point = {next->x, next->y, next->z, point.t};
    }
}

void add_running_totals(const Stroke& points, std::span<PointFeatures> out) {
    glm::dvec2 low = flat(points.front());
    glm::dvec2 high = low;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const PointFeatures& before = out[i - 1];
        PointFeatures& here = out[i];
        here.path_len = before.path_len + here.len;
        here.start_end_dis = flat_distance(points.front(), points[i]);
        here.line_sim = ratio(here.start_end_dis, here.path_len);

        low = glm::min(low, flat(points[i]));
        high = glm::max(high, flat(points[i]));
        const glm::dvec2 box = high - low;
        here.area_bbox = box.x * box.y;
        here.len_bbox = glm::length(box);
        here.angle_bbox = std::atan2(box.y, box.x);

        here.total_turning = before.total_turning + std::abs(here.turning_angle);
        here.overall_sharp = before.overall_sharp + here.turning_angle * here.turning_angle;
        here.overall_curve = ratio(here.total_turning, here.path_len);
    }
}

StrokeFeatures extract(const Stroke& stroke, bool timed, bool tracked,
                       const FeatureOptions& options) {
    if (stroke.empty()) return {};
    StrokeFeatures result{.points = stroke};
    Stroke& points = result.points;
    if (timed) result.mended_times = mend_times(points);
    tracked = tracked && points.front().t < points.back().t;
    if (tracked) result.moving = hand_path(points);
    Stroke& path = tracked ? result.moving : points;
    if (timed && options.smooth_seconds > 0) path = smooth(path, *options.smooth_seconds);
    if (options.resample) {
        points = resample(path, *options.resample);
    } else if (tracked) {
        follow(path, points);
    }

    result.values.resize(points.size());
    add_steps(points, options.literal_arctangent, result.values);
    if (tracked) coarsen_turns(points, options.literal_arctangent, result.values);
    if (timed) add_kinematics(points, result.values);
    add_running_totals(points, result.values);
    if (!options.resample) {
        for (std::size_t i = 0; i < stroke.size(); ++i) points[i].t = stroke[i].t;
    }
    return result;
}

}  // namespace

void FeatureOptions::check() const {
    if (resample && (*resample < 2 || *resample > kMostPoints))
        throw std::invalid_argument{"resampling takes from 2 to 100000 points"};
    if (const double seconds = smooth_seconds.value_or(1);
        std::isnan(seconds) || (seconds != 0 && seconds < kLeastSmoothing) || seconds > 1) {
        throw std::invalid_argument{"smoothing takes from 0.001 to 1 seconds, or 0 for none"};
    }
}

void write_feature_rows(std::span<const PointFeatures> values, bool timed, double* out) {
    for (const PointFeatures& point : values) {
        for (const auto& column : kFeatureColumns) *out++ = column.of(point, timed);
    }
}

void add_kinematics(const Stroke& points, std::span<PointFeatures> out) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (i + 1 < points.size())
            out[i].velocity = ratio(out[i].len + out[i + 1].len, points[i + 1].t - points[i - 1].t);
        const double elapsed = points[i].t - points[i - 1].t;
        out[i].acceleration = ratio(out[i].velocity - out[i - 1].velocity, elapsed);
        out[i].jerk = ratio(out[i].acceleration - out[i - 1].acceleration, elapsed);
    }
}

StrokeFeatures extract_features(const Stroke& stroke, bool timed, const FeatureOptions& options) {
    return extract(stroke, timed, false, options);
}

bool is_tracked(const Sketch& sketch) {
    const std::string_view device = meta_value(sketch, "device");
    // Exports of the first release have no placement.
    const bool is_export =
        !meta_value(sketch, "session").empty() && (device == "headset" || device == "simulated");
    return sketch.timed && device != "mouse" && (sketch.placement.reaches_body() || is_export);
}

std::vector<StrokeFeatures> extract_features(const Sketch& sketch, const FeatureOptions& options) {
    const bool tracked = options.smooth_seconds != 0 && is_tracked(sketch);
    std::vector<StrokeFeatures> strokes;
    for (const Stroke& stroke : sketch.strokes)
        strokes.push_back(extract(stroke, sketch.timed, tracked, options));
    return strokes;
}

std::string smoothing_of(const Sketch& sketch, const FeatureOptions& options) {
    const bool tracked = is_tracked(sketch);
    if (!options.smooth_seconds) return tracked ? "auto" : "none";
    if (options.smooth_seconds == 0 || !sketch.timed) return "none";
    return fmt::format("{}{}", tracked ? "auto+" : "", *options.smooth_seconds);
}

}  // namespace airglyph
