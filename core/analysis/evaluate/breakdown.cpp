#include "core/analysis/evaluate/breakdown.h"

#include <set>

#include "core/recognizers/recognizer.h"

namespace airglyph {

Splitter by_fact(std::string name) {
    return [name = std::move(name)](const Sketch& sketch) {
        return std::string{meta_value(sketch, name)};
    };
}

Accuracies split_accuracy(const Evaluation& evaluation, const Performance& performance,
                          const Splitter& part_of, std::optional<std::size_t> per_class) {
    std::map<std::pair<std::string, std::string_view>, Tally> sums;
    for (std::size_t i = 0; i < evaluation.sketches.size(); ++i) {
        Tally own;
        for (std::size_t count = 1; count <= performance.tallies.size(); ++count) {
            if (per_class.value_or(count) == count) own += performance.tallies[count - 1][i];
        }
        if (own.asked > 0)
            sums[{part_of(evaluation.sketches[i]), evaluation.sketches[i].subject}] += own;
    }
    Accuracies accuracies;
    for (const auto& [key, tally] : sums)
        accuracies[key.first][std::string{key.second}] = tally.share();
    return accuracies;
}

std::map<std::string, double> people_accuracy(const Evaluation& evaluation,
                                              const Performance& performance,
                                              std::optional<std::size_t> per_class) {
    return split_accuracy(evaluation, performance, all_together, per_class)[""];
}

std::vector<double> values_of(const std::map<std::string, double>& by_person) {
    std::vector<double> values;
    for (const auto& [person, value] : by_person) values.push_back(value);
    return values;
}

Estimate mean_over_people(const std::map<std::string, double>& by_person) {
    return estimate_mean(values_of(by_person));
}

Factors choose_factors(const Evaluation& evaluation, const std::vector<std::string>& asked) {
    const auto count_levels = [&](std::string_view name) {
        std::set<std::string_view> levels;
        for (const Sketch& sketch : evaluation.sketches) levels.insert(meta_value(sketch, name));
        return levels.size() - levels.count("");
    };
    Factors factors;
    for (const std::string& name : asked) {
        if (std::ranges::count(factors.tested, name) == 0) factors.tested.push_back(name);
    }
    if (count_levels("condition") > 1 && std::ranges::count(asked, "condition") == 0)
        factors.tested.emplace_back("condition");
    factors.shown = factors.tested;
    constexpr std::size_t kMostLevels = 12;
    for (const char* name : {"block", "device", "hand", "input", "speed", "study"}) {
        const std::size_t levels = count_levels(name);
        if (asked.empty() && levels > 1 && levels <= kMostLevels) factors.shown.emplace_back(name);
    }
    return factors;
}

std::map<std::pair<std::string, std::string>, std::size_t> confusions(
    const Evaluation& evaluation, const Performance& performance) {
    std::map<std::pair<std::string, std::string>, std::size_t> counts;
    for (const auto& [pair, count] : performance.misreadings) {
        const auto [query, winner] = pair;
        counts[{evaluation.sketches[query].label, winner == PreparedSketches::kNoAnswer
                                                      ? kNoResult
                                                      : evaluation.sketches[winner].label}] +=
            count;
    }
    return counts;
}

std::map<std::string, Tally> class_tallies(const Evaluation& evaluation,
                                           const Performance& performance) {
    std::map<std::string, Tally> sums;
    for (std::size_t i = 0; i < evaluation.sketches.size(); ++i) {
        Tally& sum = sums[evaluation.sketches[i].label];
        for (const auto& tallies : performance.tallies) sum += tallies[i];
    }
    return sums;
}

}  // namespace airglyph
