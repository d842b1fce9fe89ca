#include "core/analysis/evaluate/preparation.h"

#include <cmath>

#include "core/recognizers/registry.h"

namespace airglyph {
namespace {

using IndexSpan = std::span<const std::size_t>;

class Unprepared final : public PreparedSketches {
public:
    Unprepared(std::string_view name, std::span<const Sketch> sketches,
               const RecognizerOptions& options)
        : name_{name}, sketches_{sketches}, options_{options} {}

    void answer(IndexSpan templates, IndexSpan queries,
                std::span<std::size_t> nearest) const override {
        const auto recognizer = make_recognizer(name_, copies_of(sketches_, templates), options_);
        Answer answer;
        for (std::size_t i = 0; i < queries.size(); ++i) {
            recognizer->recognize(sketches_[queries[i]], 1, answer);
            nearest[i] = answer.guesses.empty() ? kNoAnswer
                                                : templates[answer.guesses.front().template_index];
        }
    }

private:
    std::string name_;
    std::span<const Sketch> sketches_;
    RecognizerOptions options_;
};

class DistanceTable final : public PreparedSketches {
public:
    DistanceTable(std::string_view name, std::span<const Sketch> sketches, const Indices& members,
                  const RecognizerOptions& options)
        : size_{members.size()}, places_(sketches.size()), distances_(size_ * size_) {
        const auto recognizer = make_recognizer(name, copies_of(sketches, members), options);
        for (std::size_t row = 0; row < size_; ++row) {
            places_[members[row]] = row;
            recognizer->measure(sketches[members[row]],
                                std::span{distances_}.subspan(row * size_, size_));
        }
    }

    void answer(IndexSpan templates, IndexSpan queries,
                std::span<std::size_t> nearest) const override {
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const double* row = &distances_[places_[queries[i]] * size_];
            double least = HUGE_VAL;
            std::size_t best = kNoAnswer;
            for (const std::size_t index : templates) {
                const double distance = row[places_[index]];
                best = distance < least ? index : best;
                least = std::min(least, distance);
            }
            nearest[i] = best;
        }
    }

private:
    std::size_t size_;
    Indices places_;
    std::vector<double> distances_;
};

}  // namespace

std::vector<Sketch> copies_of(std::span<const Sketch> sketches, IndexSpan indices) {
    std::vector<Sketch> copies;
    for (const std::size_t index : indices)
        copies.push_back({.label = sketches[index].label, .strokes = sketches[index].strokes});
    return copies;
}

std::unique_ptr<PreparedSketches> prepare_generally(std::string_view name,
                                                    std::span<const Sketch> sketches,
                                                    const Indices* sitting,
                                                    const RecognizerOptions& options) {
    constexpr std::size_t kLargestTable = 2000;
    if (sitting == nullptr || sitting->size() > kLargestTable)
        return std::make_unique<Unprepared>(name, sketches, options);
    return std::make_unique<DistanceTable>(name, sketches, *sitting, options);
}

}  // namespace airglyph
