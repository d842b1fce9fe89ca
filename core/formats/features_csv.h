#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/features/features.h"
#include "core/formats/csv_rows.h"

namespace airglyph {

/// What one row of features stands for.
enum class FeatureRow { point, stroke, sketch };

/// Whether a file that starts so holds our features of each point, which repeat their sketches.
[[nodiscard]] bool is_features_table(std::string_view start);

/// Each row ends with the meta columns.
[[nodiscard]] std::string features_header(FeatureRow per, const MetaColumns& meta);

/// Appends the rows of the sketch numbered `number`.
void append_features(std::string& out, FeatureRow per, const MetaColumns& meta, std::size_t number,
                     const Sketch& sketch, std::span<const StrokeFeatures> strokes);

}  // namespace airglyph
