#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <numbers>
#include <tuple>

#include "core/recognizers/field/matcher.h"
#include "core/recognizers/registry.h"

namespace airglyph {
namespace {

using namespace field;

constexpr double kDefaultThreshold = 0.5;
constexpr int kFreeTurns = 24;  // The tangent distance covers the angles between.

std::vector<std::size_t> class_indices(std::span<const Sketch> sketches) {
    std::map<std::string_view, std::size_t> classes;
    std::vector<std::size_t> indices;
    for (const Sketch& sketch : sketches)
        indices.push_back(classes.try_emplace(sketch.label, classes.size()).first->second);
    return indices;
}

std::vector<Matcher::Entry> entries_of(const std::vector<Example>& examples,
                                       std::span<const Sketch> templates) {
    std::vector<Matcher::Entry> entries;
    for (const std::size_t index : class_indices(templates))
        entries.push_back({&examples[entries.size()], index});
    return entries;
}

/// Matches the sketch at each turn that `rotation` allows; `upright` is its shape, if known.
/// The result lasts until this thread's next call.
const std::vector<Matcher::Match>& match_turns(const Matcher& matcher, const Sketch& sketch,
                                               Rotation rotation, std::size_t classes,
                                               const Shape* upright = nullptr) {
    thread_local std::vector<Matcher::Match> matches;
    matches.clear();
    Shape shape;
    for (int turn = 0; turn < (rotation == Rotation::free ? kFreeTurns : 1); ++turn) {
        const bool is_known = turn == 0 && upright != nullptr;
        if (!is_known)
            describe(sketch, 2 * std::numbers::pi_v<float> * static_cast<float>(turn) / kFreeTurns,
                     shape);
        matcher.match(is_known ? *upright : shape, classes, matches);
    }
    return matches;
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
        : Recognizer{templates, options.threshold.value_or(kDefaultThreshold), Sight::whole},
          examples_{templates.begin(), templates.end()},
          matcher_{entries_of(examples_, templates), options.match_stroke_count},
          refusal_{refusal_distance(matcher_)},
          rotation_{options.rotation} {
        if (options.prepare_on_demand) return;
        for (const Example& example : examples_) std::ignore = example.tangents();
    }

private:
    void rank(const Sketch& sketch, Ranking& ranking, Answer& answer) const override {
        const std::vector<Matcher::Match>& matches =
            match_turns(matcher_, sketch, rotation_, ranking.wanted());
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
    Rotation rotation_;
};

class PreparedForField final : public PreparedSketches {
public:
    PreparedForField(std::span<const Sketch> sketches, const RecognizerOptions& options)
        : sketches_{sketches},
          options_{options},
          examples_(sketches.size()),
          classes_{class_indices(sketches)} {}

    void answer(std::span<const std::size_t> templates, std::span<const std::size_t> queries,
                std::span<std::size_t> nearest) const override {
        std::vector<Matcher::Entry> entries;
        for (const std::size_t index : templates)
            entries.push_back({&example(index), classes_[index]});
        const Matcher matcher{std::move(entries), options_.match_stroke_count};
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const auto& matches = match_turns(matcher, sketches_[queries[i]], options_.rotation, 1,
                                              &example(queries[i]).shape);
            nearest[i] =
                matches.empty()
                    ? kNoAnswer
                    : templates[std::ranges::min(matches, {}, &Matcher::Match::distance).entry];
        }
    }

private:
    /// It is prepared by the first thread that needs it.
    const Example& example(std::size_t index) const {
        auto& [once, example] = examples_[index];
        std::call_once(once, [&, &made = example] { made.emplace(sketches_[index]); });
        return *example;
    }

    std::span<const Sketch> sketches_;
    RecognizerOptions options_;
    mutable std::vector<std::pair<std::once_flag, std::optional<Example>>> examples_;
    std::vector<std::size_t> classes_;
};

}  // namespace

/// Our own recogniser, and the default: it compares where the ink lies and how the hand moved.
/// Its distance is a logarithm, so usually negative; its score is 0.5 where refusal begins. It
/// depends on a template's classmates, so no table of pairs could stand in for it.
extern const RecognizerKind kField{"field", make_as<Recognizer, Field>,
                                   make_as<PreparedSketches, PreparedForField>};

}  // namespace airglyph
