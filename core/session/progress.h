#pragma once

#include <cstddef>
#include <optional>
#include <span>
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

    /// Records that name no step of the plan change nothing. These return whether the step's
    /// confirmed attempts before this record have ceased to count.
    bool apply(const Attempt& attempt);
    bool apply(const Event& event);

    /// Gives up the messages, breaks and questions that damage has left open, since they mean
    /// something only at their place.
    void skip_outdated(std::span<const Step> plan);

    /// The first open step; nothing if the study is complete.
    [[nodiscard]] std::optional<std::size_t> current() const {
        return first_open_ < states_.size() ? std::optional{first_open_} : std::nullopt;
    }

    [[nodiscard]] State state(std::size_t step) const { return states_[step]; }

    /// The steps that are not open, in the order that they were done or skipped.
    [[nodiscard]] std::span<const std::size_t> settled() const { return settled_; }

    /// The step after the furthest one that is not open.
    [[nodiscard]] std::size_t reached() const;

private:
    bool set(std::optional<std::size_t> step, State state);

    std::vector<State> states_;
    std::vector<std::size_t> settled_;
    std::size_t first_open_ = 0;
};

}  // namespace airglyph
