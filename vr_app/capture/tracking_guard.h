#pragma once

#include <optional>

#include "core/session/sample.h"

namespace airglyph {

/// Tells which of one hand's samples cannot be where the hand was. Flags are not enough: some
/// runtimes call every pose tracked.
class TrackingGuard {
public:
    /// Takes samples with a valid pen, in order of time. While `drawing`, positions are held to the
    /// last good one; otherwise the guard follows the hand to wherever it turns up.
    [[nodiscard]] std::optional<Gap> find_gap(const Sample& sample, bool drawing);

private:
    std::optional<glm::vec3> anchor_;
    Time anchor_time_;
    Pose last_pose_;
    Time last_moved_;
};

}  // namespace airglyph
