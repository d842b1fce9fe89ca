#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace airglyph {

struct Guess {
    std::string_view label;          ///< Lives as long as the recogniser.
    std::size_t template_index = 0;  ///< The class's nearest template.
    double distance = 0;             ///< In the recogniser's own measure.
    double score = 0;                ///< From 0 to 1; higher is better.
};

struct Answer {
    std::vector<Guess> guesses;  ///< The nearest classes, best first.
    std::string_view reason;     ///< Why there are no guesses, if there are none.
    bool accepted = false;       ///< Whether the best guess is near enough to count.
    bool exhaustive = true;      ///< False if a search may have missed a nearer match.
};

}  // namespace airglyph
