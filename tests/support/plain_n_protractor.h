#pragma once

#include <algorithm>
#include <complex>
#include <numbers>
#include <numeric>
#include <vector>

#include "core/sketch/sketch.h"

// $N-Protractor step by step, with points as complex numbers. It shares no code with the real one.
namespace airglyph::testing::plain {

using Complex = std::complex<double>;
using Path = std::vector<Complex>;
inline constexpr double kPi = std::numbers::pi;

inline Path resampled(const Path& path) {
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) length += std::abs(path[i] - path[i - 1]);
    Path out;
    double behind = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double step = std::abs(path[i] - path[i - 1]);
        while (out.size() < 95) {
            const double along = length * static_cast<double>(out.size()) / 95 - behind;
            if (along >= step) break;
            out.push_back(path[i - 1] + (path[i] - path[i - 1]) * (along / step));
        }
        behind += step;
    }
    out.resize(96, path.back());
    return out;
}

struct Prepared {
    Path unit;
    Complex start;
    Path boxed;  ///< As the original $N leaves it.
};

inline Prepared prepared(const Path& joined, bool bounded) {
    Path path = resampled(joined);
    const auto multiply = [&](Complex by) {
        for (Complex& p : path) p *= by;
    };
    const Complex centre = std::accumulate(path.begin(), path.end(), Complex{}) / 96.0;
    for (Complex& p : path) p -= centre;
    const double indicative = std::arg(-path[0]);
    multiply(std::polar(1.0, -indicative));

    const auto [left, right] = std::ranges::minmax(path, {}, [](Complex p) { return p.real(); });
    const auto [low, high] = std::ranges::minmax(path, {}, [](Complex p) { return p.imag(); });
    const double width = (right - left).real();
    const double height = (high - low).imag();
    if (std::min(width, height) > std::max(width, height) / 4) {
        for (Complex& p : path) p = {p.real() / width, p.imag() / height};
    } else {
        multiply(1 / std::max(width, height));
    }
    multiply(250);
    if (bounded) multiply(std::polar(1.0, indicative));
    const Complex start = path[12] - path[0];
    const Path boxed = path;
    const double bearing = std::arg(path[0]);
    if (bounded) multiply(std::polar(1.0, std::round(bearing / (kPi / 4)) * kPi / 4 - bearing));

    double energy = 0;
    for (const Complex& p : path) energy += std::norm(p);
    multiply(1 / std::sqrt(energy));
    return {path, start, boxed};
}

inline Path joined(const Sketch& sketch, const std::vector<std::size_t>& order, unsigned reversed) {
    Path path;
    for (const std::size_t index : order) {
        Stroke stroke = sketch.strokes[index];
        if ((reversed >> index & 1U) != 0) std::ranges::reverse(stroke);
        for (const Point& point : stroke) path.emplace_back(point.x, point.y);
    }
    return path;
}

inline std::vector<std::size_t> first_order(const Sketch& sketch) {
    std::vector<std::size_t> order(sketch.strokes.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

inline std::vector<Prepared> all_paths(const Sketch& sketch, bool bounded) {
    std::vector<Prepared> paths;
    std::vector<std::size_t> order = first_order(sketch);
    do {
        for (unsigned reversed = 0; reversed < 1U << order.size(); ++reversed) {
            paths.push_back(prepared(joined(sketch, order, reversed), bounded));
        }
    } while (std::next_permutation(order.begin(), order.end()));
    return paths;
}

/// The distance to the nearest of a template's paths; infinite if none passes the gate.
inline double distance(const std::vector<Prepared>& paths, const Sketch& sketch, bool bounded) {
    const Prepared query = prepared(joined(sketch, first_order(sketch), 0), bounded);
    double least = HUGE_VAL;
    for (const Prepared& path : paths) {
        if (std::abs(std::arg(path.start / query.start)) > kPi / 6) continue;
        Complex product;
        for (std::size_t i = 0; i < 96; ++i) product += std::conj(path.unit[i]) * query.unit[i];
        least = std::min(
            least, std::acos(std::copysign(std::min(std::abs(product), 1.0), product.real())));
    }
    return least;
}

/// $N's distance between two single strokes, trying every tenth of a degree.
inline double least_mean_gap(const Sketch& a, const Sketch& b) {
    const Path first = prepared(joined(a, {0}, 0), true).boxed;
    const Path second = prepared(joined(b, {0}, 0), true).boxed;
    double least = HUGE_VAL;
    for (int tenths = -450; tenths <= 450; ++tenths) {
        const Complex turn = std::polar(1.0, tenths * kPi / 1800);
        double sum = 0;
        for (std::size_t i = 0; i < 96; ++i) sum += std::abs(first[i] - second[i] * turn);
        least = std::min(least, sum / 96);
    }
    return least;
}

}  // namespace airglyph::testing::plain
