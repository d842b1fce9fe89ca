#pragma once

#include <optional>
#include <string>

#include "core/base/schema.h"
#include "core/recognizers/answer.h"

namespace airglyph {

/// An answer's best guess, in the form that is printed and logged.
struct Verdict {
    std::optional<std::string> label;
    bool accepted = false;
    std::optional<double> distance;
    double score = 0;
    std::string reason;
    bool approximate = false;  ///< The search was not exhaustive.
    std::optional<double> microseconds;

    bool operator==(const Verdict&) const = default;
};

[[nodiscard]] inline Verdict verdict_of(const Answer& answer) {
    if (answer.guesses.empty()) return {.reason = std::string{answer.reason}};
    const Guess& best = answer.guesses.front();
    return {.label = std::string{best.label},
            .accepted = answer.accepted,
            .distance = best.distance,
            .score = best.score,
            .approximate = !answer.exhaustive};
}

template <class Io>
void fields(Io& io, Fields<Io, Verdict> verdict) {
    io("label", verdict.label);
    io("accepted", verdict.accepted);
    io("distance", verdict.distance);
    io("score", verdict.score);
    io.optional("reason", verdict.reason);
    io.optional("approximate", verdict.approximate);
    io.optional("microseconds", verdict.microseconds);
}

}  // namespace airglyph
