#include "vr_app/capture/health.h"

#include <utility>

namespace airglyph {

void HealthMeter::update(const FrameInput& input, const Capture& capture) {
    measure(input, capture);
    if (!capture.is_drawing()) shown_ = latest_;
}

void HealthMeter::measure(const FrameInput& input, const Capture& capture) {
    const bool focus_changed = std::exchange(latest_.focused, input.focused) != input.focused;
    if (!since_ || focus_changed) {
        since_ = input.time;
        frames_ = 0;
        for (const Hand hand : kHands) counted_[hand] = capture.good_samples(hand);
        return;
    }
    ++frames_;
    const double seconds = to_seconds(input.time - *since_);
    if (seconds < 1) return;

    latest_.head_tracked = input.head.has(TrackedPose::kTracked);
    latest_.frame_rate = static_cast<double>(std::exchange(frames_, 0)) / seconds;
    for (const Hand hand : kHands) {
        const std::size_t total = capture.good_samples(hand);
        const auto good = static_cast<double>(total - std::exchange(counted_[hand], total));
        latest_.sample_rate[hand] =
            input.hands[hand].active ? std::optional{good / seconds} : std::nullopt;
    }
    since_ = input.time;
}

}  // namespace airglyph
