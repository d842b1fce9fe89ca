#include "vr_app/xr/tracker.h"

#include <algorithm>
#include <chrono>

namespace airglyph::xr {

Tracker::Tracker(const Runtime& runtime, const Session& session, SamplingSettings settings,
                 const Notify& notify)
    : session_{session},
      clock_{runtime},
      controllers_{runtime, session, notify},
      grid_{settings},
      thread_{[this](const std::stop_token& stop) { sample_until(stop); }} {}

void Tracker::sample_until(const std::stop_token& stop) {
    // If frames stop for good, the samples must not pile up. The grid marks what is left out.
    constexpr std::size_t kMostWaiting = 10'000;
    while (!stop.stop_requested()) {
        Duration pause = 10ms;
        {
            const std::scoped_lock lock{mutex_};
            const auto now =
                sampling_ && taken_.size() < kMostWaiting ? clock_.now() : std::nullopt;
            if (now) {
                grid_.advance(
                    *now, [this](PerHand<Sample>& due) { controllers_.locate(due); }, taken_);
                pause = grid_.wait_after(*now);
            }
        }
        // Windows would round a shorter sleep down to none.
        std::this_thread::sleep_for(std::chrono::ceil<std::chrono::milliseconds>(pause));
    }
}

void Tracker::read(Time display_time, bool may_differ, FrameInput& input) {
    const std::scoped_lock lock{mutex_};
    controllers_.sync();
    const std::optional<Time> now = clock_.now();
    input.time = std::max(now.value_or(display_time), input.time + 1ns);
    input.head = session_.locate_head(display_time);
    if (may_differ) controllers_.update_profiles(input.time, input.events);

    sampling_ = now && input.focused;
    if (!sampling_) grid_.restart();
    if (!now && input.focused) {
        const Sample forecast{.time = input.time, .predicted = true};
        controllers_.locate(taken_.emplace_back(PerHand<Sample>{forecast, forecast}));
    }
    for (const Hand hand : kHands) {
        const auto [value, changed] = controllers_.read(hand, display_time, input.hands[hand]);
        triggers_[hand].read(input.time, value, changed);
        for (const PerHand<Sample>& samples : taken_)
            triggers_[hand].fill(input.hands[hand].samples.emplace_back(samples[hand]));
    }
    taken_.clear();
}

void Tracker::pause() {
    const std::scoped_lock lock{mutex_};
    sampling_ = false;
    grid_.restart();
}

}  // namespace airglyph::xr
