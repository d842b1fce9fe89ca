#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

#include "core/features/summary.h"
#include "core/session/live_answers.h"
#include "core/session/records.h"
#include "vr_app/activities/drawing/tint.h"
#include "vr_app/scene/panel.h"
#include "vr_app/ui/hints.h"
#include "vr_app/ui/notices.h"

namespace airglyph {

/// What the app shows about the sketch in progress.
struct Analysis {
    std::vector<StrokeFeatures> strokes;  ///< On the canvas.
    Bounds bounds;
    FeatureSummary totals;
    std::vector<TimedAnswer> answers;  ///< None without strokes or templates.
};

[[nodiscard]] Analysis analyse(std::span<const RecordedStroke> strokes,
                               const RecognizerSet& recognizers);

/// The sketch types, each recogniser's best three guesses, and what to do next.
[[nodiscard]] SharedPanel guess_panel(const RecognizerSet& recognizers, const Analysis& analysis,
                                      const Hints& hints, const Notice& notice);

/// The sketch flattened on its canvas, the key to its colours, and its totals.
[[nodiscard]] SharedPanel features_panel(const Analysis& analysis, Tint tint);

struct SavedSketch {
    std::string answer;
    std::vector<Stroke> strokes;
};

inline constexpr std::size_t kSavedSketchesShown = 9;

/// The latest of the `count` sketches that are on the disk, and what the buttons do.
[[nodiscard]] SharedPanel saved_panel(const std::deque<SavedSketch>& recent, std::size_t count,
                                      const Hints& hints);

}  // namespace airglyph
