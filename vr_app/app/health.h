#pragma once

#include <cstddef>
#include <optional>

#include "vr_app/app/capture.h"

namespace airglyph {

/// How tracking went over the last second.
struct Health {
    Device device = Device::simulated;
    bool focused = false;
    bool head_tracked = false;
    double frame_rate = 0;
    PerHand<std::optional<double>>
        sample_rate;  ///< Of usable samples; absent for a hand not in use.
};

class HealthMeter {
public:
    explicit HealthMeter(Device device) : latest_{.device = device} {}

    /// Returns whether there is a new reading.
    bool update(const FrameInput& input, const Capture& capture);

    [[nodiscard]] const Health& latest() const { return latest_; }

private:
    Health latest_;
    std::optional<Time> since_;
    std::size_t frames_ = 0;
    PerHand<std::size_t> counted_;
};

}  // namespace airglyph
