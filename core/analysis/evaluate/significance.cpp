#include <fmt/format.h>

#include "core/analysis/evaluate/reports.h"

namespace airglyph {
namespace {

using Samples = std::vector<std::vector<double>>;

constexpr std::size_t kFewestPeople = 3;  // At each level.

struct Comparison {
    std::string what;
    std::string_view unit;
    std::optional<TestResult> result;
};

std::optional<TestResult> compare_within_people(const Samples& levels) {
    if (levels.empty() || levels.front().size() < kFewestPeople) return std::nullopt;
    return compare_within(levels);
}

/// Within people if most of those who can be compared took part at every level, and otherwise
/// between those who took part at one. Either way, a person gives a level one number.
Comparison compare_over_people(const Accuracies& levels) {
    std::map<std::string_view, std::size_t> levels_of;
    for (const auto& [level, people] : levels) {
        for (const auto& [person, accuracy] : people) ++levels_of[person];
    }
    const auto people_at = [&](std::size_t count) {
        return std::ranges::count_if(levels_of,
                                     [&](const auto& each) { return each.second == count; });
    };
    const bool within = people_at(levels.size()) >= people_at(1);

    std::vector<std::string_view> names;
    Samples samples;
    for (const auto& [level, people] : levels) {
        std::vector<double> values;
        for (const auto& [person, accuracy] : people) {
            if (levels_of[person] == (within ? levels.size() : 1)) values.push_back(accuracy);
        }
        if (values.size() < kFewestPeople) continue;
        names.emplace_back(level);
        samples.push_back(std::move(values));
    }
    return {fmt::format("{}", fmt::join(names, " / ")), within ? "people" : "groups of people",
            within ? compare_within(samples) : compare_between(samples)};
}

Comparison compare_over_template_counts(const Evaluation& evaluation,
                                        const Performance& performance, const std::string& fact) {
    std::map<std::string, std::vector<double>> levels;
    for (std::size_t count = 1; count <= performance.tallies.size(); ++count) {
        for (const auto& [level, people] :
             split_accuracy(evaluation, performance, by_fact(fact), count))
            levels[level].push_back(mean_over_people(people).mean);
    }
    std::vector<std::string_view> names;
    Samples samples;
    for (const auto& [level, values] : levels) {
        if (level.empty() || values.size() < performance.tallies.size()) continue;
        names.emplace_back(level);
        samples.push_back(values);
    }
    return {fmt::format("{}", fmt::join(names, " / ")), "template counts", compare_within(samples)};
}

std::vector<Comparison> compare_recognizers(const Evaluation& evaluation) {
    const std::vector<Performance>& all = evaluation.performances;
    Samples overall;
    for (const Performance& performance : all)
        overall.push_back(values_of(people_accuracy(evaluation, performance)));
    std::vector<Comparison> comparisons;
    if (all.size() > 2)
        comparisons.push_back({"all recognisers", "people", compare_within_people(overall)});
    for (std::size_t a = 0; a < all.size(); ++a) {
        for (std::size_t b = a + 1; b < all.size(); ++b) {
            comparisons.push_back({all[a].recognizer + " / " + all[b].recognizer, "people",
                                   compare_within_people({overall[a], overall[b]})});
        }
    }
    return comparisons;
}

std::string statistic_text(const TestResult& result) {
    if (!result.error_freedom)
        return fmt::format("t({}) = {:.3f}", result.freedom, result.statistic);
    return fmt::format("F({}, {}) = {:.3f}", result.freedom, *result.error_freedom,
                       result.statistic);
}

}  // namespace

Table significance_table(const Evaluation& evaluation, const Factors& factors) {
    Table table{"Tests of accuracy", {{"comparison", "over", "statistic", "adjusted p", "p"}}};
    std::vector<std::string> notes;
    std::vector<Comparison> comparisons = compare_recognizers(evaluation);
    for (const std::string& fact : factors.tested) {
        bool is_tested = false;
        for (const Performance& performance : evaluation.performances) {
            Accuracies levels = split_accuracy(evaluation, performance, by_fact(fact));
            levels.erase("");
            Comparison comparison =
                factors.pair_over_template_counts
                    ? compare_over_template_counts(evaluation, performance, fact)
                    : compare_over_people(levels);
            comparison.what =
                fmt::format("{}, {}: {}", performance.recognizer, fact, comparison.what);
            is_tested = is_tested || comparison.result;
            comparisons.push_back(std::move(comparison));
        }
        if (!is_tested) {
            notes.push_back(
                fmt::format("There is no test of {}: it takes two levels with {} people each, who "
                            "differ in accuracy.",
                            fact, kFewestPeople));
        }
    }
    std::erase_if(comparisons, [](const Comparison& each) { return !each.result; });
    if (!comparisons.empty()) {
        notes.emplace_back(
            "Over people: paired t-tests and repeated-measures ANOVAs. Over groups of people: "
            "Student's t-tests and one-way ANOVAs. Holm's method adjusts p for the number of "
            "tests.");
    }
    if (factors.pair_over_template_counts)
        notes.emplace_back(
            "A test over template counts follows the paper, and says nothing about other people.");
    table.note = fmt::format("{}", fmt::join(notes, " "));

    std::vector<double> ps;
    for (const Comparison& each : comparisons) ps.push_back(each.result->p);
    const std::vector<double> adjusted = holm_adjusted(ps);
    for (std::size_t i = 0; i < comparisons.size(); ++i) {
        table.rows.push_back({comparisons[i].what, std::string{comparisons[i].unit},
                              statistic_text(*comparisons[i].result),
                              fmt::format("{:.3g}", adjusted[i]), fmt::format("{:.3g}", ps[i])});
    }
    return table;
}

}  // namespace airglyph
