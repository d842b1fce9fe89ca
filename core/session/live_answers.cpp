#include "core/session/live_answers.h"

#include <glm/geometric.hpp>

#include "core/base/time.h"

namespace airglyph {

std::vector<TimedAnswer> live_answers(const RecognizerSet& recognizers, const Sketch& sketch,
                                      std::size_t wanted) {
    std::vector<TimedAnswer> answers(recognizers.prepare().size(),
                                     {{.reason = describe(Flaw::dot)}});
    for (std::size_t i = 0; i < answers.size() && !is_tremor(sketch); ++i)
        answers[i].microseconds =
            microseconds_of([&] { recognizers.recognize(sketch, wanted, answers[i].answer, i); });
    return answers;
}

bool is_tremor(const Sketch& sketch) {
    constexpr double kLargest = 0.01;
    return count_strokes(sketch) > 0 && glm::length(bounds_of(sketch.strokes).size()) < kLargest;
}

}  // namespace airglyph
