#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numbers>
#include <optional>
#include <span>
#include <vector>

#include "core/recognizers/recognizer.h"
#include "core/sketch/sketch.h"
#include "core/sketch/trail.h"

namespace airglyph::dollar_n {

inline constexpr std::size_t kPoints = 96;

/// Paths are compared only if they set off within this angle of each other.
inline constexpr float kStartGate = std::numbers::pi_v<float> / 6;

/// Strokes joined through the air into one line of evenly spaced points.
struct Path {
    alignas(64) std::array<float, kPoints> x;
    alignas(64) std::array<float, kPoints> y;
};

/// The side of the square that paths are scaled to for Measure::gaps.
inline constexpr float kSquare = 250;

enum class Measure {
    angle,  ///< $N-Protractor's, between unit vectors.
    gaps,   ///< $N's, from point to point.
};

struct Method {
    Rotation rotation;
    Measure measure;
    bool quick_search = false;
};

/// Calls `visit` with every order of the legs, in every combination of directions.
template <class Visit>
void for_each_route(Route& route, const Visit& visit) {
    std::ranges::sort(route, {}, &Leg::stroke);
    do {
        for (unsigned directions = 0; directions < 1U << route.size(); ++directions) {
            for (std::size_t i = 0; i < route.size(); ++i)
                route[i].reversed = (directions >> i & 1U) != 0;
            visit(route);
        }
    } while (std::ranges::next_permutation(route, {}, &Leg::stroke).found);
}

/// Spaces a path along a trail that has length. It starts at the origin, and is 1 long.
void take_path(Trail<2>& trail, Path& out);

/// Traces and normalises a path, and returns the angle at which it sets off; nothing if it has no
/// extent in (x, y).
[[nodiscard]] std::optional<float> prepare(const std::vector<Stroke>& strokes,
                                           std::span<const Leg> route, Method method, Path& out);

/// How far apart two start directions are, from 0 to pi.
[[nodiscard]] float angle_between(float a, float b) noexcept;

}  // namespace airglyph::dollar_n
