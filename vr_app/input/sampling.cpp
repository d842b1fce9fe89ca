#include "vr_app/input/sampling.h"

#include <algorithm>

namespace airglyph {
namespace {

constexpr Duration kGuaranteedHistory = 50ms;

}  // namespace

PoseGrid::PoseGrid(SamplingSettings settings)
    : period_{from_seconds(1 / settings.rate_hz)}, lag_{from_seconds(settings.lag_ms / 1000)} {}

Time PoseGrid::first_from(Time time) const {
    return Time{(std::max(time.time_since_epoch(), 1ns) + period_ - 1ns) / period_ * period_};
}

void PoseGrid::advance(Time now, const Locate& locate, std::vector<PerHand<Sample>>& out) {
    Time next = next_.value_or(first_from(now - lag_));
    if (next < now - kGuaranteedHistory) {
        const Sample stall{.time = next, .gap = Gap::stall};
        out.push_back({stall, stall});
        next = first_from(now - kGuaranteedHistory);
    }
    for (; next <= now - lag_; next += period_) {
        PerHand<Sample> samples{{.time = next}, {.time = next}};
        locate(samples);
        out.push_back(samples);
    }
    next_ = next;
}

Duration PoseGrid::wait_after(Time now) const {
    return std::clamp(next_.value_or(Time{}) + lag_ - now, 0ns, period_);
}

void TriggerHistory::read(Time now, std::optional<float> value, Time changed) {
    Time from = now;
    if (last_read_ && now - *last_read_ > kLongestGap) {
        readings_.push_back({*last_read_ + 1ns, readings_.back().value, true});
    } else if (last_read_ && value && changed > *last_read_ && changed <= now) {
        from = changed;
    }
    if (readings_.empty() || readings_.back().unwatched || readings_.back().value != value)
        readings_.push_back({from, value, false});
    last_read_ = now;
}

void TriggerHistory::fill(Sample& sample) {
    auto current = std::ranges::upper_bound(readings_, sample.time, {}, &Reading::from);
    if (current == readings_.begin()) return;
    --current;
    sample.trigger = current->value;
    if (current->unwatched) sample.gap = Gap::stall;
    readings_.erase(readings_.begin(), current);
}

}  // namespace airglyph
