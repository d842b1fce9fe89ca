#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/base/schema.h"
#include "core/base/time.h"
#include "core/sketch/hand.h"
#include "core/sketch/pose.h"

namespace airglyph {

/// A pose with OpenXR's four location flags. A part without its valid flag is meaningless; one
/// that is valid but not tracked is the runtime's guess.
struct TrackedPose {
    static constexpr unsigned kOrientationValid = 1;
    static constexpr unsigned kPositionValid = 2;
    static constexpr unsigned kOrientationTracked = 4;
    static constexpr unsigned kPositionTracked = 8;
    static constexpr unsigned kValid = kOrientationValid | kPositionValid;
    static constexpr unsigned kTracked = kValid | kOrientationTracked | kPositionTracked;

    unsigned flags = 0;
    Pose pose;

    [[nodiscard]] bool has(unsigned wanted) const { return (flags & wanted) == wanted; }

    /// Whatever the flags say, NaN and numbers that no room has are not valid.
    [[nodiscard]] bool valid() const {
        return has(kValid) && glm::dot(pose.position, pose.position) < 1e12F &&
               glm::dot(pose.orientation, pose.orientation) < 4;
    }

    bool operator==(const TrackedPose&) const = default;
};

/// Why a sample is no part of the drawing.
enum class Gap {
    untracked,  ///< The runtime had no position, or guessed one.
    frozen,     ///< The pose had stopped changing, as no hand does.
    jump,       ///< The position was further from the last than a hand can move.
    stall,      ///< The app was held up, and the poses from here to the next sample are gone.
    recentred,  ///< The world's origin had moved.
};
constexpr auto names_of(Gap) {
    return std::to_array<std::string_view>({"untracked", "frozen", "jump", "stall", "recentred"});
}

/// One hand at one time, in world coordinates.
struct Sample {
    Time time;
    std::optional<float> trigger;  ///< From 0 to 1; absent while the controller is inactive.
    TrackedPose pen;               ///< The tip that draws.
    TrackedPose grip;
    TrackedPose head;
    std::optional<glm::vec3> velocity;          ///< Of the tip, in m/s.
    std::optional<glm::vec3> angular_velocity;  ///< In rad/s.
    bool predicted = false;                     ///< A forecast for display, not a past pose.
    std::optional<Gap> gap;

    bool operator==(const Sample&) const = default;
};

void fields(auto& io, Is<Pose> auto& pose) {
    io("position", pose.position);
    io("orientation", pose.orientation);
}

void fields(auto& io, Is<TrackedPose> auto& tracked) {
    io("flags", tracked.flags);
    if (tracked.has(TrackedPose::kPositionValid)) io("position", tracked.pose.position);
    if (tracked.has(TrackedPose::kOrientationValid)) io("orientation", tracked.pose.orientation);
}

void fields(auto& io, Is<Sample> auto& sample) {
    io("time", sample.time);
    io.optional("trigger", sample.trigger);
    io("pen", sample.pen);
    io("grip", sample.grip);
    io("head", sample.head);
    io.optional("velocity", sample.velocity);
    io.optional("angular_velocity", sample.angular_velocity);
    io.optional("predicted", sample.predicted);
    io.optional("gap", sample.gap);
}

}  // namespace airglyph
