#pragma once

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

}  // namespace airglyph::testing
