#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/geometry/canvas.h"
#include "core/session/records.h"
#include "core/sketch.h"

namespace airglyph {

/// The strokes' drawn points in world coordinates, timed from the first. Gaps are left out.
[[nodiscard]] std::vector<Stroke> world_strokes(std::span<const RecordedStroke> strokes);

/// Where the head was, on average, while the strokes were drawn.
[[nodiscard]] Viewer viewer_of(std::span<const RecordedStroke> strokes);

/// The strokes on their canvas, to the micrometre, with one point for each sample that is not a
/// gap.
[[nodiscard]] Sketch canvas_sketch(std::span<const RecordedStroke> strokes);

/// How many times drawing was lost in the middle of a stroke, or cut one short.
[[nodiscard]] std::size_t count_gaps(std::span<const RecordedStroke> strokes);

}  // namespace airglyph
