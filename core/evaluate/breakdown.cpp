#include "core/evaluate/breakdown.h"

#include <set>

#include "core/recognizers/pool.h"

namespace airglyph {

Splitter by_person() {
    return [](const Sketch& sketch) { return sketch.subject; };
}

Splitter by_class() {
    return [](const Sketch& sketch) { return sketch.label; };
}

Splitter by_fact(std::string name) {
    return [name = std::move(name)](const Sketch& sketch) {
        return std::string{meta_value(sketch, name)};
    };
}

Splitter all_together() {
    return [](const Sketch&) { return std::string{}; };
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

std::vector<double> values_of(const std::map<std::string, double>& by_person) {
    std::vector<double> values;
    for (const auto& [person, value] : by_person) values.push_back(value);
    return values;
}

Estimate mean_over_people(const std::map<std::string, double>& by_person) {
    return estimate_mean(values_of(by_person));
}

std::vector<std::string> dividing_facts(const Evaluation& evaluation) {
    constexpr std::size_t kMostParts = 12;
    std::map<std::string_view, std::set<std::string_view>> values;
    for (const Sketch& sketch : evaluation.sketches) {
        for (const Fact& fact : sketch.meta) values[fact.name].insert(fact.value);
    }
    std::vector<std::string> names;
    for (const auto& [name, parts] : values) {
        if (parts.size() > 1 && parts.size() <= kMostParts && name != "guess")
            names.emplace_back(name);
    }
    return names;
}

std::map<std::pair<std::string, std::string>, std::size_t> confusions(
    const Evaluation& evaluation, const Performance& performance) {
    std::map<std::pair<std::string, std::string>, std::size_t> counts;
    for (const auto& [pair, count] : performance.misreadings) {
        const auto [query, winner] = pair;
        counts[{evaluation.sketches[query].label,
                winner == Pool::kNoAnswer ? kNoResult : evaluation.sketches[winner].label}] +=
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
