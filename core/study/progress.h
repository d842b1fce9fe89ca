#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/session/records.h"

namespace airglyph {

/// Where a participant is in their plan. It follows from the log alone, so a resumed session
/// stands exactly where the last one was cut off.
class Progress {
public:
    enum class State { open, done, skipped };

    Progress() = default;
    explicit Progress(std::size_t steps) : states_(steps, State::open) {}

    /// Records that name no step of the plan change nothing.
    void apply(const Attempt& attempt) {
        if (attempt.status == AttemptStatus::confirmed) set(attempt.step, State::done);
    }

    void apply(const Event& event) {
        using enum EventKind;
        if (event.kind == rating || event.kind == proceed) set(event.step, State::done);
        if (event.kind == skip) set(event.step, State::skipped);
        if (event.kind == redo) set(event.step, State::open);
    }

    /// The first open step; nothing if the study is complete.
    [[nodiscard]] std::optional<std::size_t> current() const {
        return first_open_ < states_.size() ? std::optional{first_open_} : std::nullopt;
    }

    [[nodiscard]] State state(std::size_t step) const { return states_[step]; }

private:
    void set(std::optional<std::size_t> step, State state) {
        if (!step || *step >= states_.size()) return;
        states_[*step] = state;
        first_open_ = std::min(first_open_, *step);
        while (first_open_ < states_.size() && states_[first_open_] != State::open) ++first_open_;
    }

    std::vector<State> states_;
    std::size_t first_open_ = 0;
};

}  // namespace airglyph
