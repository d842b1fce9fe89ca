#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "vr_app/input/frame_input.h"

namespace airglyph {

struct SamplingSettings {
    double rate_hz = 120;
    double lag_ms = 20;  ///< Asked for the present, a runtime still forecasts a little.
};

/// The longest that drawing may be lost for before the stroke is given up.
inline constexpr Duration kLongestGap = 500ms;

/// Takes both hands' poses at fixed times in the recent past, whatever the frame rate.
class PoseGrid {
public:
    /// Fills in the poses of both samples, whose times are set.
    using Locate = std::function<void(PerHand<Sample>&)>;

    explicit PoseGrid(SamplingSettings settings);

    /// Appends the samples that have come due. Times that runtimes no longer vouch for are not
    /// asked about: one sample marked as a stall stands for them.
    void advance(Time now, const Locate& locate, std::vector<PerHand<Sample>>& out);

    /// Starts afresh after a pause that is no stall.
    void restart() { next_.reset(); }

    /// How long after `now` the next sample comes due.
    [[nodiscard]] Duration wait_after(Time now) const;

private:
    [[nodiscard]] Time first_from(Time time) const;

    Duration period_;
    Duration lag_;
    std::optional<Time> next_;
};

/// Remembers a trigger's recent values, which come once a frame, for samples that come later.
class TriggerHistory {
public:
    /// `value` is absent while the controller is inactive. `changed` is the runtime's estimate of
    /// when it last moved, and is believed only if it lies since the reading before.
    void read(Time now, std::optional<float> value, Time changed);

    /// Gives the sample the value that the trigger had. Calls must come in order of time.
    void fill(Sample& sample);

private:
    struct Reading {
        Time from;
        std::optional<float> value;
        bool unwatched;  // The trigger may have done anything until the next reading.
    };

    std::vector<Reading> readings_;
    std::optional<Time> last_read_;
};

}  // namespace airglyph
