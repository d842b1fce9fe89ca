#include "vr_app/xr/openxr.h"

#include <cmath>

#include <openxr/openxr_reflection.h>

#include "core/base/error.h"

namespace airglyph::xr {

static_assert(TrackedPose::kOrientationValid == XR_SPACE_LOCATION_ORIENTATION_VALID_BIT &&
              TrackedPose::kPositionValid == XR_SPACE_LOCATION_POSITION_VALID_BIT &&
              TrackedPose::kOrientationTracked == XR_SPACE_LOCATION_ORIENTATION_TRACKED_BIT &&
              TrackedPose::kPositionTracked == XR_SPACE_LOCATION_POSITION_TRACKED_BIT);

std::string_view result_name(XrResult result) {
#define AIRGLYPH_NAME_CASE(name, value) \
    case name:                          \
        return #name;
    switch (result) { XR_LIST_ENUM_XrResult(AIRGLYPH_NAME_CASE) }
#undef AIRGLYPH_NAME_CASE
    return "an unknown OpenXR error";
}

XrResult check(XrResult result, std::string_view call) {
    if (result == XR_ERROR_INSTANCE_LOST || result == XR_ERROR_SESSION_LOST)
        fail("the connection to the headset was lost ({} gave {})", call, result_name(result));
    if (XR_FAILED(result)) fail("the OpenXR runtime failed: {} gave {}", call, result_name(result));
    return result;
}

glm::vec3 to_vec3(const XrVector3f& vector) {
    return {vector.x, vector.y, vector.z};
}

Pose to_pose(const XrPosef& pose) {
    const auto [x, y, z, w] = pose.orientation;
    return {to_vec3(pose.position), {w, x, y, z}};
}

TrackedPose to_tracked(const XrPosef& pose, XrFlags64 flags) {
    TrackedPose tracked{.flags = static_cast<unsigned>(flags & TrackedPose::kTracked)};
    const Pose given = to_pose(pose);
    if (tracked.has(TrackedPose::kPositionValid) && std::isfinite(glm::length(given.position))) {
        tracked.pose.position = given.position;
    } else {
        tracked.flags &= ~TrackedPose::kPositionValid;
    }
    if (tracked.has(TrackedPose::kOrientationValid) &&
        std::isnormal(glm::length(given.orientation))) {
        tracked.pose.orientation = given.orientation;
    } else {
        tracked.flags &= ~TrackedPose::kOrientationValid;
    }
    return tracked;
}

}  // namespace airglyph::xr
