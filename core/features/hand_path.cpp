// Tells a hand's motion from its tracker's noise, and from its rests at either end of a stroke.
#include <algorithm>
#include <cmath>
#include <span>

#include <glm/mat2x2.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "core/features/cleaning.h"

namespace airglyph {
namespace {

// That of 0.5 mm of jitter at 60 Hz, in m²s. Being per second, it treats all rates alike.
constexpr double kNoise = 0.0005 * 0.0005 / 60;
constexpr double kRestRadius = 0.003;
constexpr double kShortestRest = 0.1;

// How freely the fit may bend, as the power of its jerk in m²/s⁵: at first, at most, at least, and
// for each unit of squared jerk that the round before found there.
constexpr double kFirstFreedom = 100;
constexpr double kMostFreedom = 1000;
constexpr double kLeastFreedom = 1e-4;
constexpr double kFreedomPerJerk = 0.01;
constexpr double kFreedomReach = 0.1;  // Seconds.
constexpr int kRounds = 5;

/// Carries a position, velocity and acceleration forward.
glm::dmat3 transition(double dt) {
    return {1, 0, 0, dt, 1, 0, dt * dt / 2, dt, 1};
}

/// The covariance that jerk of unit power adds to those three.
glm::dmat3 drift(double dt) {
    const double dt2 = dt * dt;
    const double dt3 = dt2 * dt;
    return {dt3 * dt2 / 20, dt2 * dt2 / 8, dt3 / 6, dt2 * dt2 / 8, dt3 / 3, dt2 / 2,
            dt3 / 6,        dt2 / 2,       dt};
}

/// The path of least jerk that stays within the noise of the points, by a Kalman smoother (Durbin
/// and Koopman's form). Each round frees it where the last found jerk, so corners stay sharp while
/// straight and even stretches are smoothed widely.
Stroke fit_path(const Stroke& points) {
    struct Update {
        glm::dvec3 covariance;  // Of the predicted position with the whole state.
        glm::dvec3 miss;
        double weight;
        double freedom = kFirstFreedom;  // On the way here.
    };
    const std::size_t count = points.size();
    const double variance =
        kNoise * static_cast<double>(count - 1) / (points.back().t - points.front().t);
    const auto elapsed = [&](std::size_t i) { return i == 0 ? 0 : points[i].t - points[i - 1].t; };
    std::vector<Update> updates(count);
    Stroke fitted = points;
    for (int round = 0; round < kRounds; ++round) {
        glm::dmat3 state{{points[0].x, 0, 0}, {points[0].y, 0, 0}, {points[0].z, 0, 0}};
        glm::dmat3 covariance{{1, 0, 0}, {0, 1e2, 0}, {0, 0, 1e4}};
        for (std::size_t i = 0; i < count; ++i) {
            Update& update = updates[i];
            const glm::dmat3 step = transition(elapsed(i));
            state = step * state;
            covariance =
                step * covariance * glm::transpose(step) + update.freedom * drift(elapsed(i));
            update.covariance = covariance[0];
            update.miss = points[i].position() - glm::transpose(state)[0];
            update.weight = 1 / (covariance[0][0] + variance);
            state += glm::outerProduct(update.weight * update.covariance, update.miss);
            covariance -= glm::outerProduct(update.weight * update.covariance, update.covariance);
        }
        glm::dmat3 pull{0};  // Of the later points on the state; a column for each axis.
        for (std::size_t i = count; i-- > 0;) {
            Update& update = updates[i];
            const glm::dvec3 unexplained = update.weight * (update.miss - update.covariance * pull);
            for (int axis = 0; axis < 3; ++axis) pull[axis][0] += unexplained[axis];
            const glm::dvec3 at = points[i].position() - update.miss + update.covariance * pull;
            fitted[i] = {at.x, at.y, at.z, points[i].t};
            const double dt = elapsed(i);
            const glm::dvec3 jerk = update.freedom * (glm::dvec3{dt * dt / 6, dt / 2, 1} * pull);
            update.freedom =
                std::clamp(kFreedomPerJerk * glm::dot(jerk, jerk), kLeastFreedom, kMostFreedom);
            pull = glm::transpose(transition(dt)) * pull;
        }
        // At the ends no jerk is ever found, so each place shares its freedom with those around.
        const auto share = [&](std::size_t from, std::size_t to) {
            const double fade = 1 + std::abs(points[to].t - points[from].t) / kFreedomReach;
            updates[to].freedom = std::max(updates[to].freedom, updates[from].freedom / fade);
        };
        for (std::size_t i = 1; i < count; ++i) share(i - 1, i);
        for (std::size_t i = count - 1; i > 0; --i) share(i, i - 1);
    }
    return fitted;
}

struct Departure {
    Point point;
    bool is_gentle = false;
};

/// Where and when the hand set off. The points' times may run either way. Noise hides the first
/// millimetres, so this follows the next ones back: the distance grows as a power of the time,
/// which is 1 for an abrupt start and 3 for one of least jerk.
Departure find_departure(std::span<const Point> points, double size) {
    const double near = std::max(kRestRadius, size / 100);
    const double far = std::min(12 * near, size / 3);
    glm::dvec3 rest = points.front().position();
    const auto away = [&](const Point& point) { return glm::distance(point.position(), rest); };
    std::size_t end = std::ranges::find_if(points, [&](const Point& p) { return away(p) > far; }) -
                      points.begin();
    std::size_t first = end;
    for (int pass = 0; pass < 2; ++pass) {
        for (first = end; first > 1 && away(points[first - 1]) > near;) --first;
        const auto resting = points.first((first + 1) / 2);
        rest = {};
        for (const Point& point : resting)
            rest += point.position() / static_cast<double>(resting.size());
    }
    end = std::max(end, first + 3);
    if (end > points.size()) return {points.front()};

    Departure best{{rest.x, rest.y, rest.z}};
    double least_misfit = HUGE_VAL;
    for (const double power : {1.0, 2.0, 3.0}) {
        // A line through the roots of the distances, weighted so that its misfit is in metres.
        glm::dmat2 squares{0};
        glm::dvec2 products{0};
        double misfit = 0;
        for (const Point& point : points.subspan(first, end - first)) {
            const double value = power * std::max(away(point), near);
            const glm::dvec2 terms =
                value / std::pow(value, 1 / power) * glm::dvec2{1, point.t - points[first].t};
            squares += glm::outerProduct(terms, terms);
            products += value * terms;
            misfit += value * value;
        }
        const glm::dvec2 line = glm::inverse(squares) * products;
        misfit -= glm::dot(line, products);
        if (!(misfit < least_misfit)) continue;
        least_misfit = misfit;
        best.point.t = points[first].t - line[0] / line[1];
        best.is_gentle = power > 1;
    }
    const auto [earliest, latest] = std::minmax({points.front().t, points[first].t});
    const bool rested = first > 2 && best.point.t > earliest && best.point.t < latest &&
                        std::abs(best.point.t - points.front().t) > kShortestRest;
    if (!rested) best.point = points.front();
    return best;
}

}  // namespace

Stroke hand_path(const Stroke& stroke) {
    if (stroke.size() < 5) return stroke;
    const Bounds bounds = bounds_of({stroke});
    const double size = glm::length(bounds.size());
    if (size < 3 * kRestRadius)
        return {{bounds.centre().x, bounds.centre().y, bounds.centre().z, stroke.front().t}};
    const auto [start, starts_gently] = find_departure(stroke, size);
    const auto [end, ends_gently] = find_departure(Stroke{stroke.rbegin(), stroke.rend()}, size);
    if (end.t <= start.t) return fit_path(stroke);

    // A gentle start is fitted along with a rest before it, so that the fit starts gently too.
    const double step =
        (stroke.back().t - stroke.front().t) / static_cast<double>(stroke.size() - 1);
    const int padding = static_cast<int>(std::min(kShortestRest / step, 100.0));
    const int before = starts_gently ? padding : 0;
    const int after = ends_gently ? padding : 0;
    Stroke path;
    for (int i = before; i >= 0; --i) path.emplace_back(start).t -= i * step;
    std::ranges::copy_if(
        stroke, std::back_inserter(path),
        [from = start.t, to = end.t](const Point& p) { return p.t > from && p.t < to; });
    for (int i = 0; i <= after; ++i) path.emplace_back(end).t += i * step;
    path = fit_path(path);
    return {path.begin() + before, path.end() - after};
}

}  // namespace airglyph
