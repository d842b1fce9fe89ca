#include "core/features/summary.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/features/cleaning.h"
#include "core/sketch/canvas.h"
#include "core/sketch/frames.h"
#include "core/sketch/resample.h"

namespace airglyph {
namespace {

using Strokes = std::span<const StrokeFeatures>;

void add_flat_totals(Strokes strokes, FeatureSummary& out) {
    const Point* start = nullptr;
    glm::dvec2 low{HUGE_VAL};
    glm::dvec2 high{-HUGE_VAL};
    for (const StrokeFeatures& stroke : strokes) {
        if (stroke.points.empty()) continue;
        if (start == nullptr) start = stroke.points.data();
        for (const Point& point : stroke.points) {
            low = glm::min(low, {point.x, point.y});
            high = glm::max(high, {point.x, point.y});
        }
        out.points += static_cast<double>(stroke.points.size());
        out.path_len += stroke.values.back().path_len;
        out.start_end_dis = flat_distance(*start, stroke.points.back());
        out.total_turning += stroke.values.back().total_turning;
        out.overall_sharp += stroke.values.back().overall_sharp;
    }
    if (start == nullptr) return;
    const glm::dvec2 box = high - low;
    out.line_sim = ratio(out.start_end_dis, out.path_len);
    out.area_bbox = box.x * box.y;
    out.len_bbox = glm::length(box);
    out.angle_bbox = std::atan2(box.y, box.x);
    out.overall_curve = ratio(out.total_turning, out.path_len);
}

/// Only where the hands are known do times that overlap mean strokes that were made together.
void add_times(Strokes strokes, bool has_hands, FeatureSummary& out) {
    std::multimap<double, double> spans;
    std::optional<double> start;
    for (const StrokeFeatures& stroke : strokes) {
        if (stroke.points.empty()) continue;
        const auto [earliest, latest] = std::ranges::minmax(stroke.points, {}, &Point::t);
        start = start.value_or(stroke.points.front().t);
        spans.emplace(earliest.t, latest.t);
        out.duration = std::max(out.duration, latest.t - *start);
        out.drawing_time += latest.t - earliest.t;
        const Stroke& moving = stroke.moving;
        out.moving_time +=
            moving.empty() ? latest.t - earliest.t : moving.back().t - moving.front().t;
    }
    if (!has_hands) return;
    double covered = -HUGE_VAL;
    for (const auto& [from, to] : spans) {
        out.drawing_time -= std::max(std::min(covered, to) - from, 0.0);
        covered = std::max(covered, to);
    }
    out.duration = covered - spans.begin()->first;
}

/// Length and kinematics in 3D. Derivatives that rest on the zero which stands in for the velocity
/// at either end of a stroke are left out.
void add_movement(Strokes strokes, std::vector<Stroke>& paths, FeatureSummary& out) {
    glm::dvec2 sums{0};
    glm::dvec2 counts{0};
    std::vector<PointFeatures> values;
    for (std::size_t s = 0; s < paths.size(); ++s) {
        Stroke& path = paths[s];
        if (path.empty()) continue;
        mend_times(path);
        values.assign(path.size(), {});
        double length = 0;
        for (std::size_t i = 1; i < path.size(); ++i)
            length += values[i].len = glm::distance(path[i - 1].position(), path[i].position());
        out.length += length;
        add_kinematics(path, values);
        // A fitted path is least sure at its ends, and no hand is fastest there.
        const double unsure = strokes[s].moving.empty()
                                  ? -HUGE_VAL
                                  : std::min(0.1, 0.15 * (path.back().t - path.front().t));
        for (std::size_t i = 1; i + 1 < path.size(); ++i) {
            if (std::min(path[i].t - path.front().t, path.back().t - path[i].t) > unsure)
                out.max_velocity = std::max(out.max_velocity, values[i].velocity);
            const glm::dvec2 counted{i >= 2, i >= 3};
            sums += counted * glm::abs(glm::dvec2{values[i].acceleration, values[i].jerk});
            counts += counted;
        }
    }
    out.mean_velocity = ratio(out.length, out.moving_time);
    out.mean_abs_acceleration = ratio(sums[0], counts[0]);
    out.mean_abs_jerk = ratio(sums[1], counts[1]);
}

/// In the body's frame if that is known, and otherwise in the sketch's own.
void add_shape(Sketch paths, FeatureSummary& out) {
    const bool has_body = move_to(paths, Frame::body);
    const glm::dvec3 size = bounds_of(paths.strokes).size();
    out.width = size.x;
    out.height = size.y;
    out.depth = size.z;
    const PlaneFit plane = fit_plane(
        paths.strokes, has_body ? Viewer{} : guess_viewer(paths.strokes, Viewer{}.heading));
    out.flatness = plane.flatness;
    if (has_body && !paths.placement.guessed) out.head_distance = glm::length(plane.centre);
    if (!plane.normal) return;
    out.tilt = std::asin(std::clamp(plane.normal->y, -1.0, 1.0));
    if (!plane.is_level()) out.turn = std::atan2(plane.normal->x, plane.normal->z);
}

void add_wrist(std::span<const Orientations> strokes, FeatureSummary& out) {
    out.wrist_rotation = out.wrist_twist = 0;
    for (const Orientations& turns : strokes) {
        double twist = 0;
        for (std::size_t i = 1; i < turns.size(); ++i) {
            const glm::dquat whole = glm::conjugate(turns.front()) * turns[i];
            out.wrist_rotation =
                std::max(out.wrist_rotation,
                         2 * std::atan2(std::hypot(whole.x, whole.y, whole.z), std::abs(whole.w)));
            const glm::dquat step = glm::conjugate(turns[i - 1]) * turns[i];
            twist -= 2 * std::atan(ratio(step.z, step.w));
        }
        if (std::abs(twist) > std::abs(out.wrist_twist)) out.wrist_twist = twist;
    }
}

}  // namespace

FeatureSummary summarise(const Sketch& sketch, Strokes strokes, std::size_t first) {
    FeatureSummary out;
    add_flat_totals(strokes, out);
    if (out.points == 0) return out;
    add_times(strokes, !sketch.hands.empty(), out);
    Sketch paths{.placement = sketch.placement};
    for (const StrokeFeatures& stroke : strokes)
        paths.strokes.push_back(stroke.moving.empty() ? stroke.points : stroke.moving);
    add_movement(strokes, paths.strokes, out);
    add_shape(std::move(paths), out);
    if (!sketch.orientations.empty())
        add_wrist(std::span{sketch.orientations}.subspan(first, strokes.size()), out);
    return out;
}

}  // namespace airglyph
