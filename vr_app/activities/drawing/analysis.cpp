#include "core/session/attempt_sketch.h"
#include "vr_app/activities/drawing/panels.h"

namespace airglyph {

Analysis analyse(std::span<const RecordedStroke> strokes, const RecognizerSet& recognizers) {
    if (strokes.empty()) return {};
    const Sketch sketch = to_sketch(strokes);
    constexpr std::size_t kGuessesShown = 3;
    Analysis analysis{.strokes = extract_features(sketch),
                      .bounds = bounds_of(sketch.strokes),
                      .answers = live_answers(recognizers, sketch, kGuessesShown)};
    analysis.totals = summarise(sketch, analysis.strokes);
    return analysis;
}

}  // namespace airglyph
