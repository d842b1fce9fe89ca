#include "core/analysis/evaluate/evaluation.h"

#include <algorithm>
#include <mutex>

#include <fmt/core.h>

#include "core/analysis/evaluate/preparation.h"
#include "core/base/time.h"
#include "core/recognizers/registry.h"
#include "core/system/parallel.h"

namespace airglyph {
namespace {

bool has_ink(const Sketch& sketch) {
    return std::ranges::any_of(sketch.strokes, [](const Stroke& stroke) {
        return std::ranges::any_of(stroke, [&](const Point& point) {
            return point.position() != stroke.front().position();
        });
    });
}

/// Times real recognitions, on one thread, in a sample of the trials.
double time_queries(std::span<const Sketch> sketches, const TrialPlan& plan, std::size_t per_class,
                    const std::string& name, const RecognizerOptions& matching) {
    constexpr std::size_t kGroups = 8;
    constexpr std::size_t kQueries = 32;
    const std::size_t sampled = std::min(plan.groups().size(), kGroups);
    double total = 0;
    double count = 0;
    Answer answer;
    const auto time_trial = [&](const Indices& templates, const Indices& queries) {
        const auto recognizer = make_recognizer(name, copies_of(sketches, templates), matching);
        recognizer->recognize(sketches[templates.front()], 1,
                              answer);  // Its buffers grow on first use.
        const std::size_t asked = std::min(queries.size(), kQueries);
        for (std::size_t n = 0; n < asked; ++n, ++count) {
            total += microseconds_of([&] {
                recognizer->recognize(sketches[queries[n * queries.size() / asked]], 1, answer);
            });
        }
    };
    for (std::size_t n = 0; n < sampled; ++n)
        plan.for_each_trial(n * plan.groups().size() / sampled, per_class, time_trial, 1);
    return total / count;
}

Performance run_trials(std::span<const Sketch> sketches, const TrialPlan& plan,
                       const std::string& name, const EvaluationOptions& options,
                       const std::function<void()>& on_group_done) {
    Performance performance{name, {plan.most_templates(), std::vector<Tally>(sketches.size())}};
    const auto prepare = recognizer_kind(name).prepare;
    const auto own_way = prepare != nullptr ? prepare(sketches, options.matching) : nullptr;
    std::mutex mutex;
    in_parallel(plan.groups().size(), [&](std::size_t group) {
        const Indices* sitting =
            options.protocol == Protocol::random_100 ? &plan.groups()[group].queries : nullptr;
        const auto made =
            own_way ? nullptr : prepare_generally(name, sketches, sitting, options.matching);
        const PreparedSketches& prepared = own_way ? *own_way : *made;

        decltype(performance.misreadings) misreadings;
        Indices nearest;
        for (std::size_t per_class = 1; per_class <= plan.most_templates(); ++per_class) {
            plan.for_each_trial(
                group, per_class, [&](const Indices& templates, const Indices& queries) {
                    nearest.resize(queries.size());
                    prepared.answer(templates, queries, nearest);
                    for (std::size_t i = 0; i < queries.size(); ++i) {
                        const bool right = nearest[i] != PreparedSketches::kNoAnswer &&
                                           sketches[nearest[i]].label == sketches[queries[i]].label;
                        // No two groups share a query, so this needs no lock.
                        performance.tallies[per_class - 1][queries[i]] += {right ? 1U : 0U, 1};
                        if (!right) ++misreadings[{queries[i], nearest[i]}];
                    }
                });
        }
        const std::scoped_lock lock{mutex};
        performance.misreadings.merge(misreadings);
        on_group_done();
    });
    for (std::size_t per_class = 1; per_class <= plan.most_templates(); ++per_class) {
        performance.microseconds.push_back(
            time_queries(sketches, plan, per_class, name, options.matching));
    }
    return performance;
}

}  // namespace

Evaluation evaluate(std::vector<Sketch> sketches, const EvaluationOptions& options) {
    Evaluation evaluation{options.protocol, std::move(sketches)};
    const std::size_t unfit = std::erase_if(evaluation.sketches, [](const Sketch& sketch) {
        return template_problem(sketch) || !has_ink(sketch);
    });
    if (unfit > 0)
        evaluation.notes.push_back(
            fmt::format("Sketches left out, having no label or no shape: {}.", unfit));
    const TrialPlan plan{evaluation.sketches, options.protocol, options.group_by, options.seed,
                         evaluation.notes};

    const auto total = static_cast<double>(plan.groups().size() * options.recognizers.size());
    double done = 0;
    for (const std::string& name : options.recognizers) {
        evaluation.performances.push_back(run_trials(evaluation.sketches, plan, name, options,
                                                     [&] { options.on_progress(++done / total); }));
    }
    const auto deep = std::ranges::count_if(evaluation.sketches, [](const Sketch& sketch) {
        return find_flaw(sketch, Sight::front).has_value();
    });
    if (deep > 0 && options.recognizers != std::vector<std::string>{"field"}) {
        evaluation.notes.push_back(
            fmt::format("Sketches that are only a dot from the front, which field alone can use, "
                        "and count as the others' errors: {}.",
                        deep));
    }
    const bool searches = std::ranges::any_of(
        options.recognizers, [](const std::string& name) { return name.starts_with("n-"); });
    const auto large = std::ranges::count_if(
        evaluation.sketches, [](const Sketch& sketch) { return count_strokes(sketch) > 4; });
    if (searches && large > 0) {
        evaluation.notes.push_back(fmt::format(
            "Sketches of more than four strokes, whose orders $N searches and does not list: {}.",
            large));
    }
    return evaluation;
}

}  // namespace airglyph
