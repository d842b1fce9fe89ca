#pragma once

#include "core/sketch/sketch.h"

namespace airglyph {

/// Gives the sketch's points, orientations and head in another frame, from which they can come
/// back. Returns false, and changes nothing, if the sketch does not say how that frame lies. Its
/// numbers must be finite.
bool move_to(Sketch& sketch, Frame frame);

/// Interpolated, and held past either end. The path must have points.
[[nodiscard]] Transform head_at(const HeadPath& head, double time);

/// Puts the path in order of time, with one point for each.
void sort_by_time(HeadPath& head);

/// Rounds the points, orientations, head and placement to millionths.
void round_motion(Sketch& sketch);

}  // namespace airglyph
