#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/recognizers/answer.h"

namespace airglyph {

/// Keeps the nearest few classes, each by its nearest template, while a recogniser searches.
class Ranking {
public:
    Ranking(std::vector<Guess>& guesses, std::size_t wanted) : guesses_{guesses}, wanted_{wanted} {
        guesses_.clear();
    }

    /// Keeps every template's distance instead, and no guesses.
    Ranking(std::vector<Guess>& unused, std::span<double> distances)
        : guesses_{unused}, wanted_{SIZE_MAX}, distances_{distances} {
        std::ranges::fill(distances, HUGE_VAL);
    }

    [[nodiscard]] std::size_t wanted() const { return wanted_; }

    /// The distance that a template must beat to matter.
    [[nodiscard]] double bar() const {
        return guesses_.size() < wanted_ ? HUGE_VAL : guesses_.back().distance;
    }

    void offer(const Guess& guess) {
        if (!distances_.empty()) {
            distances_[guess.template_index] =
                std::min(distances_[guess.template_index], guess.distance);
            return;
        }
        if (guess.distance >= bar()) return;
        auto displaced = std::ranges::find(guesses_, guess.label, &Guess::label);
        if (displaced == guesses_.end()) {
            if (guesses_.size() < wanted_) guesses_.push_back(guess);
            displaced = guesses_.end() - 1;
        } else if (guess.distance >= displaced->distance) {
            return;
        }
        for (; displaced != guesses_.begin() && guess.distance < (displaced - 1)->distance;
             --displaced) {
            *displaced = *(displaced - 1);
        }
        *displaced = guess;
    }

private:
    std::vector<Guess>& guesses_;
    std::size_t wanted_;
    std::span<double> distances_;
};

}  // namespace airglyph
