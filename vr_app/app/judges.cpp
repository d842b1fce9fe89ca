#include "vr_app/app/judges.h"

#include <utility>

#include <glm/geometric.hpp>

#include "core/recognizers/registry.h"

namespace airglyph {

Judges::Judges(std::vector<Sketch> templates, const RecognizerOptions& options)
    : templates_{std::move(templates)} {
    if (templates_.empty()) return;
    for (const std::string& name : recognizer_names()) {
        recognizers_.push_back(make_recognizer(name, templates_, options));
    }
}

std::vector<Answer> Judges::ask(const Sketch& sketch, std::size_t wanted) const {
    // Recognisers ignore size, and would find a shape in the tremor of a resting hand.
    constexpr double kLargestDot = 0.01;
    const bool is_dot =
        count_strokes(sketch) > 0 && glm::length(bounds_of(sketch.strokes).size()) < kLargestDot;

    std::vector<Answer> answers(recognizers_.size());
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (is_dot) {
            answers[i].reason = describe(Flaw::dot);
        } else {
            recognizers_[i]->recognize(sketch, wanted, answers[i]);
        }
    }
    return answers;
}

std::map<std::string, Verdict> Judges::verdicts(const Sketch& sketch) const {
    const std::vector<Answer> answers = ask(sketch, 1);
    std::map<std::string, Verdict> verdicts;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        verdicts.emplace(name(i), verdict_of(answers[i]));
    }
    return verdicts;
}

}  // namespace airglyph
