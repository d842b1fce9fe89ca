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

struct FeatureTable {
    FeatureRow per = FeatureRow::point;
    FeatureOptions options;
    bool says_smoothing = true;
    MetaColumns meta;  ///< They end each row.

    [[nodiscard]] std::string header() const;

    /// Appends the rows of the sketch numbered `number`.
    void append(std::string& out, std::size_t number, const Sketch& sketch,
                std::span<const StrokeFeatures> strokes) const;
};

}  // namespace airglyph
