#pragma once

#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

#include "vr_app/input/sampling.h"
#include "vr_app/xr/clock.h"
#include "vr_app/xr/controllers.h"

namespace airglyph::xr {

/// Reads the controllers into FrameInput. Poses are sampled on a thread of their own, so a slow
/// frame loses none: runtimes keep only 50 ms of history.
class Tracker {
public:
    Tracker(const Runtime& runtime, const Session& session, SamplingSettings settings,
            const Notify& notify);

    /// Fills in the frame's time, head and hands, and appends profile events if they `may_differ`.
    void read(Time display_time, bool may_differ, FrameInput& input);

    /// Stops sampling until the next read().
    void pause();

    void tick(Hand hand) const { controllers_.tick(hand); }

    /// False if the runtime cannot tell the time, so that samples are forecasts, one a frame.
    [[nodiscard]] bool measures() const { return clock_.now().has_value(); }

private:
    void sample_until(const std::stop_token& stop);

    const Session& session_;
    Clock clock_;
    PerHand<TriggerHistory> triggers_;

    std::mutex mutex_;  // Guards the rest.
    Controllers controllers_;
    PoseGrid grid_;
    std::vector<PerHand<Sample>> taken_;
    bool sampling_ = false;

    std::jthread thread_;
};

}  // namespace airglyph::xr
