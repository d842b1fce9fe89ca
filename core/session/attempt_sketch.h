#pragma once

#include <cstddef>
#include <span>

#include "core/session/records.h"
#include "core/sketch/canvas.h"
#include "core/sketch/sketch.h"

namespace airglyph {

/// How to turn samples into a sketch.
struct SketchView {
    bool world = false;   ///< Keep world coordinates.
    bool head = false;    ///< Add the head's pose as channels.
    bool pen_up = false;  ///< Put the approach before each stroke, and add a pen_down channel.
};

/// The strokes on their canvas, to the micrometre, timed from when the first began, with one point
/// for each sample that is not a gap.
[[nodiscard]] Sketch to_sketch(std::span<const RecordedStroke> strokes, SketchView view = {});

/// How many times drawing was lost in the middle of a stroke, or cut one short.
[[nodiscard]] std::size_t count_gaps(std::span<const RecordedStroke> strokes);

}  // namespace airglyph
