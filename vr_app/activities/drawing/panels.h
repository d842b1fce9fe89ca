#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

#include "core/sketch/sketch.h"
#include "vr_app/activities/drawing/analysis.h"
#include "vr_app/activities/drawing/tint.h"
#include "vr_app/scene/panel.h"
#include "vr_app/ui/hints.h"
#include "vr_app/ui/notices.h"

namespace airglyph {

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
