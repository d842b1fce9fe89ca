#pragma once

#include <cmath>
#include <cstddef>
#include <span>

#include "core/sketch/sketch.h"

namespace airglyph {

/// Distance in the canvas plane, leaving out depth.
[[nodiscard]] inline double flat_distance(const Point& a, const Point& b) noexcept {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/// A place on a path: `fraction` of the way from vertex `from` to the next.
struct Station {
    std::size_t from;
    double fraction;
};

/// Fills `out` with evenly spaced places on a path, from its first vertex to its last.
/// `along` holds each vertex's distance along it, and must end above where it starts; `out` must
/// hold at least two. Never allocates.
void space_evenly(std::span<const double> along, std::span<Station> out) noexcept;

/// `count` (at least 2) points evenly spaced along the stroke's (x, y) path, with z and t
/// interpolated. A stroke without length is spaced by index; an empty one stays empty.
[[nodiscard]] Stroke resample(const Stroke& stroke, std::size_t count);

}  // namespace airglyph
