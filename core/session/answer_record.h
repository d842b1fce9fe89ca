#pragma once

#include <optional>
#include <string>

#include "core/base/schema.h"
#include "core/recognizers/answer.h"

namespace airglyph {

/// An answer's best guess, in the form that is printed and logged.
struct AnswerRecord {
    std::optional<std::string> label;
    bool accepted = false;
    std::optional<double> distance;
    double score = 0;
    std::string reason;
    bool approximate = false;  ///< The search was not exhaustive.
    std::optional<double> microseconds;

    [[nodiscard]] std::string in_words() const {
        return accepted ? label.value_or("") : "no match";
    }
    bool operator==(const AnswerRecord&) const = default;
};

[[nodiscard]] inline AnswerRecord record_of(const Answer& answer) {
    if (answer.guesses.empty()) return {.reason = std::string{answer.reason}};
    const Guess& best = answer.guesses.front();
    return {.label = std::string{best.label},
            .accepted = answer.accepted,
            .distance = best.distance,
            .score = best.score,
            .approximate = !answer.exhaustive};
}

void fields(auto& io, Is<AnswerRecord> auto& answer) {
    io("label", answer.label);
    io("accepted", answer.accepted);
    io("distance", answer.distance);
    io("score", answer.score);
    io.optional("reason", answer.reason);
    io.optional("approximate", answer.approximate);
    io.optional("microseconds", answer.microseconds);
}

}  // namespace airglyph
