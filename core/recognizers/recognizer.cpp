#include "core/recognizers/recognizer.h"

#include "core/error.h"

namespace airglyph {

std::optional<std::string_view> template_problem(const Sketch& sketch) noexcept {
    if (sketch.label.empty()) return "the sketch has no label";
    if (const auto flaw = find_flaw(sketch)) return describe(*flaw);
    return std::nullopt;
}

Recognizer::Recognizer(std::span<const Sketch> templates, double threshold)
    : threshold_{threshold} {
    if (templates.empty()) fail("a recogniser needs at least one template");
    for (const Sketch& sketch : templates) {
        if (const auto problem = template_problem(sketch)) {
            fail("template {} is unusable: {}", labels_.size() + 1, *problem);
        }
        labels_.push_back(sketch.label);
    }
}

void Recognizer::recognize(const Sketch& sketch, std::size_t wanted, Answer& answer) const {
    Ranking ranking{answer.guesses, wanted};
    answer.reason = {};
    answer.exhaustive = true;
    if (const auto flaw = find_flaw(sketch)) {
        answer.reason = describe(*flaw);
    } else {
        rank(sketch, ranking, answer);
    }
    answer.accepted = !answer.guesses.empty() && answer.guesses.front().score >= threshold_;
}

}  // namespace airglyph
