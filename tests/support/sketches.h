#pragma once

#include <algorithm>
#include <cmath>
#include <random>
#include <string>

#include <glm/geometric.hpp>

#include "core/base/error.h"
#include "core/formats/built_in.h"
#include "core/recognizers/registry.h"

// Sketches to test with, and ways to change and recognise them.
namespace airglyph::testing {

inline Sketch built_in(std::string_view label) {
    for (Sketch& sketch : built_in_sketches()) {
        if (sketch.label == label) return sketch;
    }
    fail("no built-in sketch is called {}", label);
}

template <class Map>
Sketch mapped(Sketch sketch, const Map& map) {
    for (Stroke& stroke : sketch.strokes) {
        for (Point& point : stroke) point = map(point);
    }
    return sketch;
}

inline Sketch turned(const Sketch& sketch, double angle) {
    return mapped(sketch, [angle](Point p) {
        return Point{p.x * std::cos(angle) - p.y * std::sin(angle),
                     p.x * std::sin(angle) + p.y * std::cos(angle), p.z, p.t};
    });
}

/// Simulated strokes that wander smoothly.
inline Sketch scribble(std::mt19937& random, std::size_t strokes, std::string label = {}) {
    std::uniform_real_distribution<double> any{-1, 1};
    Sketch sketch{.label = std::move(label)};
    while (sketch.strokes.size() < strokes) {
        Stroke& stroke = sketch.strokes.emplace_back(Stroke{{any(random), any(random)}});
        double heading = 3 * any(random);
        for (auto steps = 3 + random() % 30; steps > 0; --steps) {
            heading += 0.7 * any(random);
            stroke.push_back({stroke.back().x + 0.1 * std::cos(heading),
                              stroke.back().y + 0.1 * std::sin(heading)});
        }
    }
    return sketch;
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

}  // namespace airglyph::testing
