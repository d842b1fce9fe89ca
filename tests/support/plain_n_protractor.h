#pragma once

#include <algorithm>
#include <array>
#include <numbers>
#include <numeric>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "core/sketch/sketch.h"

// $N-Protractor written the straightforward way: the check on the real one's answers, and the
// yardstick for its speed. The two share no code.
namespace airglyph::testing::plain {

inline constexpr int kPoints = 96;
inline constexpr double kPi = std::numbers::pi;

using Point = glm::dvec2;
using Path = std::vector<Point>;
using Shape = std::array<Point, kPoints>;

struct Unistroke {
    Shape unit;
    Point start;
};

inline Shape resample(const Path& path) {
    std::vector<double> along{0};
    for (std::size_t i = 1; i < path.size(); ++i)
        along.push_back(along.back() + glm::distance(path[i - 1], path[i]));
    Shape out;
    std::size_t i = 1;
    for (int k = 0; k < kPoints; ++k) {
        const double want = along.back() * k / (kPoints - 1);
        while (i + 1 < path.size() && along[i] < want) ++i;
        const double span = along[i] - along[i - 1],
                     u = span > 0 ? (want - along[i - 1]) / span : 0;
        out[k] = {std::lerp(path[i - 1].x, path[i].x, u), std::lerp(path[i - 1].y, path[i].y, u)};
    }
    return out;
}

inline void rotate(Shape& shape, double angle) {
    const double c = std::cos(angle), s = std::sin(angle);
    for (auto& p : shape) p = {c * p.x - s * p.y, s * p.x + c * p.y};
}

/// As the original $N leaves it.
inline Shape boxed(const Path& path, bool bounded) {
    Shape shape = resample(path);
    Point centre{};
    for (auto p : shape) centre += p / double{kPoints};
    for (auto& p : shape) p -= centre;

    const double indicative = std::atan2(-shape[0].y, -shape[0].x);
    rotate(shape, -indicative);
    const auto [left, right] = std::ranges::minmax(shape, {}, [](Point p) { return p.x; });
    const auto [bottom, top] = std::ranges::minmax(shape, {}, [](Point p) { return p.y; });
    double width = right.x - left.x, height = top.y - bottom.y;
    if (std::min(width, height) <= 0.25 * std::max(width, height))
        width = height = std::max(width, height);
    for (auto& p : shape) p = {p.x * 250 / width, p.y * 250 / height};
    if (bounded) rotate(shape, indicative);
    return shape;
}

inline Unistroke prepare(const Path& path, bool bounded) {
    Shape shape = boxed(path, bounded);
    const Point from = shape[0], to = shape[kPoints / 8];
    const Point start = (to - from) / glm::distance(from, to);
    if (bounded) {
        const double angle = std::atan2(from.y, from.x);
        rotate(shape, kPi / 4 * std::floor(angle / (kPi / 4) + 0.5) - angle);
    }
    double energy = 0;
    for (auto p : shape) energy += glm::dot(p, p);
    const double scale = 1 / std::sqrt(energy);
    for (auto& p : shape) p *= scale;
    return {shape, start};
}

inline double distance(const Shape& t, const Shape& q) {
    double a = 0, b = 0;
    for (int i = 0; i < kPoints; ++i) {
        a += t[i].x * q[i].x + t[i].y * q[i].y;
        b += t[i].x * q[i].y - t[i].y * q[i].x;
    }
    return std::acos(std::clamp(std::copysign(std::sqrt(a * a + b * b), a), -1.0, 1.0));
}

inline Path joined(const std::vector<Stroke>& strokes) {
    Path path;
    for (const Stroke& stroke : strokes) {
        for (const auto& point : stroke) path.emplace_back(point.x, point.y);
    }
    return path;
}

inline std::vector<Unistroke> all_paths(const Sketch& sketch, bool bounded) {
    std::vector<Unistroke> paths;
    std::vector<std::size_t> order(sketch.strokes.size());
    std::iota(order.begin(), order.end(), 0);
    do {
        for (unsigned reversed = 0; reversed < 1U << order.size(); ++reversed) {
            std::vector<Stroke> strokes;
            for (const std::size_t s : order) {
                strokes.push_back(sketch.strokes[s]);
                if ((reversed >> s & 1U) != 0) std::ranges::reverse(strokes.back());
            }
            paths.push_back(prepare(joined(strokes), bounded));
        }
    } while (std::ranges::next_permutation(order).found);
    return paths;
}

/// The distance to the nearest of a template's paths; infinite if none passes the gate.
inline double distance(const std::vector<Unistroke>& paths, const Unistroke& query) {
    double least = HUGE_VAL;
    for (const Unistroke& path : paths) {
        if (std::acos(std::clamp(glm::dot(path.start, query.start), -1.0, 1.0)) <= kPi / 6)
            least = std::min(least, distance(path.unit, query.unit));
    }
    return least;
}

/// $N's distance between two single strokes, trying every tenth of a degree.
inline double least_mean_gap(const Sketch& a, const Sketch& b) {
    const Shape first = boxed(joined(a.strokes), true);
    double least = HUGE_VAL;
    for (int tenths = -450; tenths <= 450; ++tenths) {
        Shape second = boxed(joined(b.strokes), true);
        rotate(second, tenths * kPi / 1800);
        double sum = 0;
        for (int i = 0; i < kPoints; ++i) sum += glm::distance(first[i], second[i]);
        least = std::min(least, sum / kPoints);
    }
    return least;
}

}  // namespace airglyph::testing::plain
