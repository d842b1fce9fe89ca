#include <algorithm>

#include "core/session/attempt_sketch.h"
#include "vr_app/activities/drawing/panels.h"

namespace airglyph {
namespace {

constexpr double kSmoothingSeconds = 0.025;
constexpr std::size_t kGuessesShown = 3;

/// Taken over steps of a centimetre: a resting hand turns through any angle without moving.
double total_turning(const StrokeFeatures& stroke) {
    const double steps = std::clamp(stroke.values.back().path_len / 0.01, 2.0, 10'000.0);
    return extract_features(stroke.points, false, {.resample = static_cast<std::size_t>(steps)})
        .values.back()
        .total_turning;
}

}  // namespace

Analysis analyse(std::span<const RecordedStroke> strokes, const RecognizerSet& recognizers) {
    if (strokes.empty()) return {};
    const Sketch sketch = to_sketch(strokes);
    Analysis analysis{.bounds = bounds_of(sketch.strokes),
                      .answers = live_answers(recognizers, sketch, kGuessesShown)};
    double turning = 0;
    for (const Stroke& stroke : sketch.strokes) {
        analysis.strokes.push_back(
            extract_features(stroke, true, {.smooth_seconds = kSmoothingSeconds}));
        if (!stroke.empty()) turning += total_turning(analysis.strokes.back());
    }
    analysis.totals = summarise(analysis.strokes);
    analysis.totals.total_turning = turning;
    return analysis;
}

}  // namespace airglyph
