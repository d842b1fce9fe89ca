#include "core/recognizers/field/field.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "core/recognizers/field/matcher.h"

namespace airglyph {
namespace {

using namespace field;

constexpr double kDefaultThreshold = 0.5;
constexpr int kFreeTurns = 24;  // The slack in each comparison covers the angles between.

std::vector<Matcher::Entry> entries_of(const std::vector<Example>& examples,
                                       std::span<const Sketch> templates) {
    std::map<std::string_view, std::size_t> classes;
    std::vector<Matcher::Entry> entries;
    for (std::size_t i = 0; i < examples.size(); ++i) {
        entries.push_back(
            {&examples[i], classes.try_emplace(templates[i].label, classes.size()).first->second});
    }
    return entries;
}

/// The distance at which refusal begins: the more that the templates of a class vary, the more
/// a sketch may.
float refusal_distance(const Matcher& matcher) {
    constexpr float kWidestSpread = -3;
    return -1.9F + 0.28F * std::clamp(matcher.classmate_distance().value_or(kWidestSpread), -6.0F,
                                      kWidestSpread);
}

class Field final : public Recognizer {
public:
    Field(std::span<const Sketch> templates, const RecognizerOptions& options)
        : Recognizer{templates, options.threshold.value_or(kDefaultThreshold)},
          examples_{templates.begin(), templates.end()},
          matcher_{entries_of(examples_, templates), options.match_stroke_count},
          refusal_{refusal_distance(matcher_)},
          turns_{options.rotation == Rotation::free ? kFreeTurns : 1} {}

private:
    void rank(const Sketch& sketch, Ranking& ranking, Answer& answer) const override {
        thread_local std::vector<Matcher::Match> matches;
        matches.clear();
        Shape shape;
        for (int turn = 0; turn < turns_; ++turn) {
            describe(sketch, 2 * std::numbers::pi_v<float> * static_cast<float>(turn) / kFreeTurns,
                     shape);
            matcher_.match(shape, ranking.wanted(), matches);
        }
        for (const auto& [index, distance] : matches) {
            if (distance >= ranking.bar()) continue;
            ranking.offer({label_of(index), index, distance,
                           1 / (1 + std::exp(1.4F * (distance - refusal_)))});
        }
        if (matches.empty()) answer.reason = kNoSuchStrokeCount;
    }

    std::vector<Example> examples_;
    Matcher matcher_;
    float refusal_;
    int turns_;
};

}  // namespace

std::unique_ptr<Recognizer> make_field(std::span<const Sketch> templates,
                                       const RecognizerOptions& options) {
    return std::make_unique<Field>(templates, options);
}

}  // namespace airglyph
