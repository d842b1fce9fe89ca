#pragma once

#include <algorithm>

#include <glm/geometric.hpp>

#include "core/recognizers/registry.h"
#include "tests/support/helpers.h"

namespace airglyph::testing {

inline Answer ask(const Recognizer& recognizer, const Sketch& sketch, std::size_t wanted = 1) {
    Answer answer;
    recognizer.recognize(sketch, wanted, answer);
    return answer;
}

/// Or the reason that there is none.
inline std::string label_of(const Recognizer& recognizer, const Sketch& sketch) {
    const Answer answer = ask(recognizer, sketch);
    return std::string{answer.guesses.empty() ? answer.reason : answer.guesses.front().label};
}

inline Sketch shuffled(Sketch sketch, std::mt19937& random) {
    std::ranges::shuffle(sketch.strokes, random);
    for (Stroke& stroke : sketch.strokes) {
        if (random() % 2 == 0) std::ranges::reverse(stroke);
    }
    return sketch;
}

/// Moves each point at random, by `share` of the sketch's size on average.
inline Sketch jittered(const Sketch& sketch, double share, std::mt19937& random) {
    const glm::dvec3 size = bounds_of(sketch.strokes).size();
    std::normal_distribution<double> noise{0, share * std::max(size.x, size.y)};
    return mapped(sketch,
                  [&](Point p) { return Point{p.x + noise(random), p.y + noise(random), p.z}; });
}

}  // namespace airglyph::testing
