#include "vr_app/xr/session.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"

namespace airglyph::xr {
namespace {

// Debian 12's headers are older than XR_EXT_local_floor.
constexpr auto kLocalFloor = static_cast<XrReferenceSpaceType>(1000426000);

constexpr auto kSpaces = std::to_array<std::pair<std::string_view, XrReferenceSpaceType>>({
    {"stage", XR_REFERENCE_SPACE_TYPE_STAGE},
    {"local_floor", kLocalFloor},
    {"local", XR_REFERENCE_SPACE_TYPE_LOCAL},
});

XrEnvironmentBlendMode choose_blend_mode(const Runtime& runtime) {
    const auto modes = XR_LIST(xrEnumerateEnvironmentBlendModes, XR_ENVIRONMENT_BLEND_MODE_OPAQUE,
                               runtime.instance(), runtime.system(), kStereo);
    const bool opaque =
        modes.empty() || std::ranges::count(modes, XR_ENVIRONMENT_BLEND_MODE_OPAQUE) > 0;
    return opaque ? XR_ENVIRONMENT_BLEND_MODE_OPAQUE : modes.front();
}

TrackedPose locate_in(XrSpace base, XrSpace space, Time time, XrSpaceVelocity* velocity) {
    XrSpaceLocation location{XR_TYPE_SPACE_LOCATION, velocity};
    if (time <= Time{} || XR_FAILED(xrLocateSpace(space, base, to_xr(time), &location))) return {};
    return to_tracked(location.pose, location.locationFlags);
}

}  // namespace

Session::Session(const Runtime& runtime, const void* graphics_binding, std::string_view space)
    : runtime_{runtime}, blend_mode_{choose_blend_mode(runtime)} {
    const XrSessionCreateInfo info{.type = XR_TYPE_SESSION_CREATE_INFO,
                                   .next = graphics_binding,
                                   .systemId = runtime.system()};
    XR_CALL(xrCreateSession, runtime.instance(), &info, session_.put());
    head_ = create_space(XR_REFERENCE_SPACE_TYPE_VIEW);

    const auto offered =
        XR_LIST(xrEnumerateReferenceSpaces, XR_REFERENCE_SPACE_TYPE_LOCAL, *session_);
    for (const auto& [name, type] : kSpaces) {
        if ((space.empty() || space == name) && std::ranges::count(offered, type) > 0 &&
            (type != kLocalFloor || runtime.has(kLocalFloorExtension))) {
            spaces_.push_back({name, type, create_space(type)});
        }
    }
    if (spaces_.empty()) fail("{} does not offer the {} space", runtime.name(), space);
}

OwnedSpace Session::create_space(XrReferenceSpaceType type) const {
    const XrReferenceSpaceCreateInfo info{.type = XR_TYPE_REFERENCE_SPACE_CREATE_INFO,
                                          .referenceSpaceType = type,
                                          .poseInReferenceSpace = kIdentity};
    OwnedSpace space;
    XR_CALL(xrCreateReferenceSpace, *session_, &info, space.put());
    return space;
}

bool Session::settle_space(Time time) {
    // A stage may be listed and yet have no place, if the room was never set up.
    const auto found = std::ranges::find_if(spaces_, [&](const Space& candidate) {
        return locate_in(*candidate.space, *head_, time, nullptr).valid();
    });
    if (found == spaces_.end()) return false;
    std::iter_swap(spaces_.begin(), found);
    spaces_.erase(spaces_.begin() + 1, spaces_.end());
    return true;
}

float Session::floor_height() const {
    constexpr float kUsualEyeHeight = 1.6F;
    return spaces_.front().type == XR_REFERENCE_SPACE_TYPE_LOCAL ? -kUsualEyeHeight : 0;
}

TrackedPose Session::locate(XrSpace space, Time time, XrSpaceVelocity* velocity) const {
    return locate_in(world(), space, time, velocity);
}

Session::Changes Session::poll(std::vector<Event>& events) {
    Changes changes;
    // Once stopping, the next events follow from end().
    while (!changes.stopping) {
        XrEventDataBuffer buffer{XR_TYPE_EVENT_DATA_BUFFER};
        if (XR_CALL(xrPollEvent, runtime_.instance(), &buffer) != XR_SUCCESS) break;
        if (buffer.type == XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING) {
            check(XR_ERROR_INSTANCE_LOST, "xrPollEvent");
        } else if (buffer.type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) {
            enter(reinterpret_cast<const XrEventDataSessionStateChanged&>(buffer).state, changes);
        } else if (buffer.type == XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED) {
            changes.profiles_changed = true;
        } else if (buffer.type == XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING) {
            const auto& change =
                reinterpret_cast<const XrEventDataReferenceSpaceChangePending&>(buffer);
            if (change.referenceSpaceType != spaces_.front().type) continue;
            Event& event =
                events.emplace_back(Event{EventKind::recentre, to_time(change.changeTime)});
            if (change.poseValid == XR_TRUE) event.origin = to_pose(change.poseInPreviousSpace);
        }
    }
    return changes;
}

void Session::enter(XrSessionState state, Changes& changes) {
    state_ = state;
    if (state == XR_SESSION_STATE_LOSS_PENDING) check(XR_ERROR_SESSION_LOST, "xrPollEvent");
    changes.stopping = state == XR_SESSION_STATE_STOPPING;
    if (state == XR_SESSION_STATE_READY) {
        const XrSessionBeginInfo info{.type = XR_TYPE_SESSION_BEGIN_INFO,
                                      .primaryViewConfigurationType = kStereo};
        XR_CALL(xrBeginSession, *session_, &info);
        running_ = true;
    }
}

void Session::end() {
    running_ = false;
    XR_CALL(xrEndSession, *session_);
}

void Session::request_exit() {
    XR_CALL(xrRequestExitSession, *session_);
}

XrFrameState Session::begin_frame() {
    const XrFrameWaitInfo wait{XR_TYPE_FRAME_WAIT_INFO};
    XrFrameState frame{XR_TYPE_FRAME_STATE};
    XR_CALL(xrWaitFrame, *session_, &wait, &frame);
    const XrFrameBeginInfo begin{XR_TYPE_FRAME_BEGIN_INFO};
    XR_CALL(xrBeginFrame, *session_, &begin);
    // A frame with a bad time cannot be ended; beginning the next one discards it.
    if (frame.predictedDisplayTime > 0) open_frame_ = frame.predictedDisplayTime;
    return frame;
}

void Session::end_frame(const XrCompositionLayerBaseHeader* layer) {
    const std::optional<XrTime> time = std::exchange(open_frame_, std::nullopt);
    if (!time) return;
    const XrFrameEndInfo info{.type = XR_TYPE_FRAME_END_INFO,
                              .displayTime = *time,
                              .environmentBlendMode = blend_mode_,
                              .layerCount = layer != nullptr ? 1U : 0U,
                              .layers = layer != nullptr ? &layer : nullptr};
    const XrResult result = xrEndFrame(*session_, &info);
    if (result != XR_ERROR_TIME_INVALID) check(result, "xrEndFrame");
}

}  // namespace airglyph::xr
