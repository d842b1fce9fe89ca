#include "core/session/progress.h"

#include <algorithm>

namespace airglyph {

bool Progress::apply(const Attempt& attempt) {
    return attempt.status == AttemptStatus::confirmed && set(attempt.step, State::done);
}

bool Progress::apply(const Event& event) {
    using enum EventKind;
    if (event.kind == rating || event.kind == proceed) return set(event.step, State::done);
    if (event.kind == skip) return set(event.step, State::skipped);
    return event.kind == redo && set(event.step, State::open);
}

void Progress::skip_outdated(std::span<const Step> plan) {
    for (std::size_t step = first_open_, end = reached(); step < end; ++step) {
        if (states_[step] == State::open && plan[step].drawing() == nullptr)
            set(step, State::skipped);
    }
}

std::size_t Progress::reached() const {
    return settled_.empty() ? 0 : std::ranges::max(settled_) + 1;
}

bool Progress::set(std::optional<std::size_t> step, State state) {
    if (!step || *step >= states_.size()) return false;
    if (states_[*step] != State::open) std::erase(settled_, *step);
    if (state != State::open) settled_.push_back(*step);
    states_[*step] = state;
    first_open_ = std::min(first_open_, *step);
    while (first_open_ < states_.size() && states_[first_open_] != State::open) ++first_open_;
    return true;
}

}  // namespace airglyph
