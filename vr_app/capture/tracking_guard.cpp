#include "vr_app/capture/tracking_guard.h"

#include <algorithm>

namespace airglyph {
namespace {

constexpr Duration kLongestStillness = 200ms;
constexpr double kFastestHand = 10;  // m/s
constexpr double kShortestJump = 0.1;
// However long a gap, ink is not drawn across more than this.
constexpr double kLongestStep = 0.4;

}  // namespace

std::optional<Gap> TrackingGuard::find_gap(const Sample& sample, bool drawing) {
    const glm::vec3 position = sample.pen.pose.position;
    if (!sample.pen.has(TrackedPose::kPositionTracked)) return Gap::untracked;
    if (!anchor_ || sample.pen.pose != last_pose_) last_moved_ = sample.time;
    last_pose_ = sample.pen.pose;
    if (sample.time - last_moved_ > kLongestStillness) return Gap::frozen;

    const double reach = std::min(
        kShortestJump + kFastestHand * to_seconds(sample.time - anchor_time_), kLongestStep);
    const bool jumped = anchor_ && glm::distance(*anchor_, position) > reach;
    if (!jumped || !drawing) {
        anchor_ = position;
        anchor_time_ = sample.time;
    }
    return jumped ? std::optional{Gap::jump} : std::nullopt;
}

}  // namespace airglyph
