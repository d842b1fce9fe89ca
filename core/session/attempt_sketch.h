#pragma once

#include <cstddef>
#include <span>

#include "core/session/records.h"
#include "core/sketch/sketch.h"

namespace airglyph {

/// How much of a hand's path before a stroke is its approach.
inline constexpr Duration kLongestApproach = 10s;

inline constexpr std::string_view kPressureChannel = "trigger_pressure";

/// How to turn samples into a sketch.
struct SketchView {
    Frame frame = Frame::canvas;
    bool head = false;
    bool pressure = false;  ///< Add the trigger's, as a channel.
    bool pen_up = false;    ///< Put the approach before each stroke, and add a pen_down channel.
};

/// The strokes to the micrometre, timed from when the first began, with one point for each sample
/// that is not a gap.
[[nodiscard]] Sketch to_sketch(const Attempt& attempt, SketchView view);

/// The same, on the canvas.
[[nodiscard]] Sketch to_sketch(std::span<const RecordedStroke> strokes);

/// How many times drawing was lost in the middle of a stroke, or cut one short.
[[nodiscard]] std::size_t count_gaps(std::span<const RecordedStroke> strokes);

}  // namespace airglyph
