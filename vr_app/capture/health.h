#pragma once

#include <cstddef>
#include <optional>

#include "vr_app/capture/capture.h"

namespace airglyph {

/// How tracking went over the last second.
struct Health {
    Device device = Device::simulated;
    bool focused = false;
    bool head_tracked = false;
    double frame_rate = 0;
    /// Of usable samples; absent for a hand not in use.
    PerHand<std::optional<double>> sample_rate;

    bool operator==(const Health&) const = default;
};

class HealthMeter {
public:
    explicit HealthMeter(Device device) : latest_{.device = device} {}

    void update(const FrameInput& input, const Capture& capture);

    /// It stands still during a stroke, since laying a panel out allocates.
    [[nodiscard]] const Health& reading() const { return shown_; }

private:
    void measure(const FrameInput& input, const Capture& capture);

    Health latest_;
    Health shown_ = latest_;
    std::optional<Time> since_;
    std::size_t frames_ = 0;
    PerHand<std::size_t> counted_;
};

}  // namespace airglyph
