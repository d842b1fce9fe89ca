#pragma once

#include <string_view>

#include "core/sketch/sketch.h"
#include "core/system/line_reader.h"

namespace airglyph {

/// The strokes of a Tilt Brush or Open Brush file, as one sketch in world coordinates and metres.
/// Throws an Error that names `place` if it is damaged.
[[nodiscard]] Sketch read_tilt(std::string_view bytes, const Place& place);

}  // namespace airglyph
