#pragma once

#include <span>
#include <vector>

#include "core/features/summary.h"
#include "core/session/live_answers.h"
#include "core/session/records.h"

namespace airglyph {

/// What the app shows about the sketch in progress.
struct Analysis {
    std::vector<StrokeFeatures> strokes;  ///< On the canvas, smoothed for the eye.
    Bounds bounds;
    FeatureSummary totals;
    std::vector<TimedAnswer> answers;  ///< None without strokes or templates.
};

[[nodiscard]] Analysis analyse(std::span<const RecordedStroke> strokes,
                               const RecognizerSet& recognizers);

}  // namespace airglyph
