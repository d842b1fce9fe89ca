#pragma once

#include <array>
#include <cstddef>
#include <numbers>
#include <span>
#include <vector>

#include "core/recognizers/recognizer.h"
#include "core/sketch.h"

namespace airglyph::n_protractor {

inline constexpr std::size_t kPoints = 96;

/// Paths are compared only if they set off within this angle of each other.
inline constexpr float kStartGate = std::numbers::pi_v<float> / 6;

/// Strokes joined through the air into one line of evenly spaced points.
struct Path {
    alignas(64) std::array<float, kPoints> x;
    alignas(64) std::array<float, kPoints> y;
};

/// One stroke's turn in a path.
struct Leg {
    std::size_t stroke;
    bool reversed;
};

/// An order and directions for a sketch's strokes.
using Route = std::vector<Leg>;

/// Makes `route` the strokes that have points, as they were drawn.
void route_as_drawn(const std::vector<Stroke>& strokes, Route& route);

/// Joins strokes into a path of length 1 that starts at the origin.
/// Returns false if they have no length in (x, y). Allocates only to grow per-thread buffers.
[[nodiscard]] bool trace(const std::vector<Stroke>& strokes, std::span<const Leg> route, Path& out);

/// How far apart two start directions are, from 0 to pi.
[[nodiscard]] float angle_between(float a, float b) noexcept;

}  // namespace airglyph::n_protractor
