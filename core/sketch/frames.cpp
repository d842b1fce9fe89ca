#include "core/sketch/frames.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/sketch/canvas.h"
#include "core/sketch/pose.h"

namespace airglyph {
namespace {

void change_points(Sketch& sketch, const auto& change) {
    const auto change_all = [&](Stroke& points) {
        for (Point& point : points) {
            const glm::dvec3 to = change(point);
            point = {to.x, to.y, to.z, point.t};
        }
    };
    std::ranges::for_each(sketch.strokes, change_all);
    change_all(sketch.head.points);
}

void change_orientations(Sketch& sketch, const auto& change) {
    const auto change_all = [&](Orientations& all) {
        std::ranges::transform(all, all.begin(), change);
    };
    std::ranges::for_each(sketch.orientations, change_all);
    change_all(sketch.head.orientations);
}

void carry(Sketch& sketch, Transform by) {
    by.orientation = glm::normalize(by.orientation);  // A file's is rounded.
    const glm::dmat3 turn = glm::mat3_cast(by.orientation);
    change_points(sketch,
                  [&](const Point& point) { return by.position + turn * point.position(); });
    change_orientations(sketch, [&](const glm::dquat& each) { return by.orientation * each; });
}

void add_travel(Sketch& sketch, double sign) {
    const glm::dvec3 velocity = sign * sketch.placement.velocity.value_or(glm::dvec3{0});
    change_points(sketch, [&](const Point& point) {
        return point.position() + velocity * (point.t - sketch.placement.time);
    });
}

glm::dquat facing(glm::dvec3 heading) {
    return glm::angleAxis(std::atan2(0 - heading.x, 0 - heading.z), glm::dvec3{kUp});
}

/// The body is the line that best fits the head's path, at the times of the ink.
void find_body_from_head(Sketch& sketch) {
    Placement& placement = sketch.placement;
    const auto count = static_cast<double>(count_points(sketch));
    placement.time = 0;
    for (const Stroke& stroke : sketch.strokes) {
        for (const Point& point : stroke) placement.time += point.t / count;
    }
    const glm::dvec3 start = sketch.head.points.front().position();
    glm::dvec3 offsets{0};
    glm::dvec3 headings{0};
    glm::dvec3 products{0};
    double squares = 0;
    for (const Stroke& stroke : sketch.strokes) {
        for (const Point& point : stroke) {
            const Transform head = head_at(sketch.head, point.t);
            const double since = point.t - placement.time;
            offsets += head.position - start;
            products += since * (head.position - start);
            squares += since * since;
            headings +=
                sketch.head.orientations.empty()
                    ? (point.position() - head.position) * glm::dvec3{1, 0, 1}
                    : glm::dvec3{Pose{.orientation = glm::quat{head.orientation}}.heading()};
        }
    }
    placement.eyes = start + offsets / count;
    placement.heading = guess_viewer({}, placement.heading.value_or(headings)).heading;
    if (squares > 1e-6 * count && products != glm::dvec3{0})
        placement.velocity = glm::conjugate(facing(*placement.heading)) * (products / squares);
}

void guess_body(Sketch& sketch) {
    Placement& placement = sketch.placement;
    const Viewer viewer = guess_viewer(sketch.strokes, placement.heading);
    placement.guessed = placement.guessed || !placement.eyes;
    placement.eyes = placement.eyes.value_or(viewer.position);
    placement.heading = viewer.heading;
}

template <class Vector>
Vector to_millionths(Vector numbers) {
    for (int i = 0; i < Vector::length(); ++i)
        numbers[i] = std::round(numbers[i] * 1e6) / 1e6 + 0.0;
    return numbers;
}

}  // namespace

bool move_to(Sketch& sketch, Frame frame) {
    Placement& placement = sketch.placement;
    const Frame from = placement.frame;
    if (from == Frame::world && !placement.eyes && !sketch.head.points.empty() &&
        count_points(sketch) > 0)
        find_body_from_head(sketch);
    if (from == frame) return true;
    if (from == Frame::world) guess_body(sketch);
    if (!placement.reaches_body() ||
        (frame == Frame::world && !(placement.eyes && placement.heading)))
        return false;
    const auto body_in_world = [&] {
        return Transform{placement.eyes.value(), facing(placement.heading.value())};
    };

    // By way of the frame that stands still where the body was at the placement's time.
    if (from == Frame::canvas) carry(sketch, placement.canvas.value());
    if (from == Frame::body) add_travel(sketch, 1);
    if (from == Frame::world) carry(sketch, body_in_world().inverse());
    if (frame != Frame::canvas) {
        placement.canvas.reset();
    } else if (!placement.canvas) {
        const auto [origin, right, up, toward_drawer] = fit_canvas(sketch.strokes, {});
        placement.canvas = {origin, glm::quat_cast(glm::dmat3{right, up, toward_drawer})};
    }
    if (frame == Frame::canvas) carry(sketch, placement.canvas.value().inverse());
    if (frame == Frame::body) add_travel(sketch, -1);
    if (frame == Frame::world) carry(sketch, body_in_world());
    placement.frame = frame;
    return true;
}

Transform head_at(const HeadPath& head, double time) {
    const Stroke& points = head.points;
    const std::size_t next =
        std::ranges::lower_bound(points.begin(), points.end() - 1, time, {}, &Point::t) -
        points.begin();
    const bool turns = !head.orientations.empty();
    Transform pose{points[next].position(),
                   turns ? head.orientations[next] : Transform{}.orientation};
    if (next == 0 || time >= points[next].t) return pose;
    const double back = (points[next].t - time) / (points[next].t - points[next - 1].t);
    pose.position = glm::mix(pose.position, points[next - 1].position(), back);
    if (turns) pose.orientation = glm::slerp(pose.orientation, head.orientations[next - 1], back);
    return pose;
}

void sort_by_time(HeadPath& head) {
    if (std::ranges::adjacent_find(head.points, std::greater_equal{}, &Point::t) ==
        head.points.end())
        return;
    std::map<double, std::size_t> order;
    for (std::size_t i = 0; i < head.points.size(); ++i) order.emplace(head.points[i].t, i);
    HeadPath sorted;
    for (const auto& [time, i] : order) {
        sorted.points.push_back(head.points[i]);
        if (!head.orientations.empty()) sorted.orientations.push_back(head.orientations[i]);
    }
    head = std::move(sorted);
}

void round_motion(Sketch& sketch) {
    change_points(sketch, [](const Point& point) { return to_millionths(point.position()); });
    change_orientations(sketch, to_millionths<glm::dquat>);
    Placement& placement = sketch.placement;
    placement.time = std::round(placement.time * 1e6) / 1e6;
    for (auto* vector : {&placement.eyes, &placement.heading, &placement.velocity}) {
        if (*vector) *vector = to_millionths(**vector);
    }
    if (placement.velocity == glm::dvec3{0}) placement.velocity.reset();
    if (auto& canvas = placement.canvas)
        canvas = {to_millionths(canvas->position), to_millionths(canvas->orientation)};
}

}  // namespace airglyph
