#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/evaluate/evaluation.h"
#include "core/analysis/evaluate/statistics.h"

// Ways of slicing an evaluation. A template count of nothing means all of them together.
namespace airglyph {

/// Names the part that a sketch belongs to.
using Splitter = std::function<std::string(const Sketch&)>;

[[nodiscard]] Splitter by_fact(std::string name);

inline std::string all_together(const Sketch& /*sketch*/) {
    return {};
}

/// For each part that was tested, each of its people's accuracy.
using Accuracies = std::map<std::string, std::map<std::string, double>>;

[[nodiscard]] Accuracies split_accuracy(const Evaluation& evaluation,
                                        const Performance& performance, const Splitter& part_of,
                                        std::optional<std::size_t> per_class = {});

[[nodiscard]] std::map<std::string, double> people_accuracy(
    const Evaluation& evaluation, const Performance& performance,
    std::optional<std::size_t> per_class = {});

[[nodiscard]] std::vector<double> values_of(const std::map<std::string, double>& by_person);

/// People count alike, however much they drew: they, not their sketches, are the sample.
[[nodiscard]] Estimate mean_over_people(const std::map<std::string, double>& by_person);

/// The meta fields that accuracy is given by.
struct Factors {
    std::vector<std::string> shown;
    std::vector<std::string> tested;
    bool pair_over_template_counts = false;  ///< As the $N-Protractor paper does.
};

/// Those `asked` for and a study's conditions are shown and tested. If none are asked for, a few
/// more are shown: only fields that we define, since others can identify a person.
[[nodiscard]] Factors choose_factors(const Evaluation& evaluation,
                                     const std::vector<std::string>& asked);

inline constexpr const char* kNoResult = "(no result)";

/// How often each class, first, was taken for each other one.
[[nodiscard]] std::map<std::pair<std::string, std::string>, std::size_t> confusions(
    const Evaluation& evaluation, const Performance& performance);

/// The trials of each class.
[[nodiscard]] std::map<std::string, Tally> class_tallies(const Evaluation& evaluation,
                                                         const Performance& performance);

/// The entries of a map of counts with the highest, highest first.
template <class Key>
[[nodiscard]] std::vector<std::pair<Key, std::size_t>> most_frequent(
    const std::map<Key, std::size_t>& counts, std::size_t wanted) {
    std::vector<std::pair<Key, std::size_t>> entries{counts.begin(), counts.end()};
    std::ranges::stable_sort(entries, std::greater{}, &std::pair<Key, std::size_t>::second);
    entries.resize(std::min(entries.size(), wanted));
    return entries;
}

}  // namespace airglyph
