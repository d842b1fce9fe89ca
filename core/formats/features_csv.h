#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/features/features.h"
#include "core/sketch.h"

namespace airglyph {

[[nodiscard]] std::string point_features_header();

/// Appends one CSV row for each point of the sketch numbered `number`.
void append_point_features(std::string& out, std::size_t number, const Sketch& sketch,
                           std::span<const StrokeFeatures> strokes);

}  // namespace airglyph
