#include "vr_app/teaching/judges.h"

#include <set>
#include <utility>

#include <glm/geometric.hpp>

#include "core/recognizers/registry.h"

namespace airglyph {

Judges::Judges(std::vector<Sketch> templates, const RecognizerOptions& options)
    : templates_{std::move(templates)} {
    for (const Sketch& sketch : templates_) classes_.push_back(&sketch);
    classes_ = first_of_each_class(classes_);
    if (templates_.empty()) return;
    for (const std::string_view name : kNames)
        recognizers_.push_back(make_recognizer(name, templates_, options));
}

std::vector<Opinion> Judges::ask(const Sketch& sketch, std::size_t wanted) const {
    std::vector<Opinion> opinions;
    for (const auto& recognizer : recognizers_) {
        Opinion& opinion = opinions.emplace_back(Opinion{kNames.at(opinions.size())});
        if (is_speck(sketch)) {
            opinion.answer.reason = describe(Flaw::dot);
        } else {
            opinion.microseconds = timed_recognition(*recognizer, sketch, wanted, opinion.answer);
        }
    }
    return opinions;
}

std::string Judges::check(const Sketch& own_template) const {
    for (std::size_t i = 0; i < recognizers_.size(); ++i) {
        if (const auto alike = find_alike(*recognizers_[i], own_template))
            return alike->warning(kNames.at(i));
    }
    return {};
}

bool is_speck(const Sketch& sketch) {
    constexpr double kLargest = 0.01;
    return count_strokes(sketch) > 0 && glm::length(bounds_of(sketch.strokes).size()) < kLargest;
}

}  // namespace airglyph
