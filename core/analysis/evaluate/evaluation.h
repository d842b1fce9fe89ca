#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/analysis/evaluate/trials.h"
#include "core/recognizers/recognizer.h"

namespace airglyph {

struct EvaluationOptions {
    Protocol protocol = Protocol::random_100;
    std::vector<std::string> recognizers;
    RecognizerOptions matching;
    std::string group_by;
    std::uint32_t seed = 1;
    std::function<void(double)> on_progress = [](double) {};  ///< From 0 to 1; one call at a time.
};

struct Tally {
    std::size_t right = 0;
    std::size_t asked = 0;

    Tally& operator+=(const Tally& more) {
        right += more.right;
        asked += more.asked;
        return *this;
    }
    [[nodiscard]] double share() const {
        return static_cast<double>(right) / static_cast<double>(asked);
    }
};

/// How one recogniser did.
struct Performance {
    std::string recognizer;
    std::vector<std::vector<Tally>> tallies;  ///< By templates a class less one, then by sketch.
    std::vector<double> microseconds;         ///< A query, by templates a class less one.

    /// How often each query lost to each template of another class, or got kNoAnswer.
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> misreadings;
};

struct Evaluation {
    Protocol protocol;
    std::vector<Sketch> sketches;  ///< Those that could take part.
    std::vector<Performance> performances;
    std::vector<std::string> notes;  ///< What it did about data that is missing or uneven.
};

/// Runs the trials on all cores. The same seed gives the same tallies on any number of them.
[[nodiscard]] Evaluation evaluate(std::vector<Sketch> sketches, const EvaluationOptions& options);

}  // namespace airglyph
