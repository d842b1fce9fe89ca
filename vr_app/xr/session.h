#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/session/records.h"
#include "vr_app/xr/runtime.h"

namespace airglyph::xr {

inline constexpr XrViewConfigurationType kStereo = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;

/// An OpenXR session: its life cycle, its frames, and the space that is our world.
class Session {
public:
    /// `space` is "stage", "local_floor" or "local"; if it is empty, the first of these that
    /// can be located is taken.
    Session(const Runtime& runtime, const void* graphics_binding, std::string_view space);

    struct Changes {
        bool profiles_changed = false;
        bool stopping = false;  ///< Input must stop; then call end().
    };

    /// Drains the runtime's events, appending recentres. Throws Error if the session is lost.
    Changes poll(std::vector<Event>& events);
    void end();
    void request_exit();

    [[nodiscard]] bool is_running() const { return running_; }
    [[nodiscard]] bool is_focused() const { return state_ == XR_SESSION_STATE_FOCUSED; }
    [[nodiscard]] bool is_over() const { return state_ == XR_SESSION_STATE_EXITING; }

    /// Waits until it is time for a frame, and begins it.
    XrFrameState begin_frame();

    /// Ends the frame, if one is open; without a layer nothing is shown.
    void end_frame(const XrCompositionLayerBaseHeader* layer);

    /// Settles the choice of space, once the head can be located at `time`. Returns whether it is.
    bool settle_space(Time time);

    /// A failed query gives a pose without flags. Any thread may call this.
    [[nodiscard]] TrackedPose locate(XrSpace space, Time time,
                                     XrSpaceVelocity* velocity = nullptr) const;
    [[nodiscard]] TrackedPose locate_head(Time time) const { return locate(*head_, time); }

    [[nodiscard]] XrSession handle() const { return *session_; }
    [[nodiscard]] XrSpace world() const { return *spaces_.front().space; }
    [[nodiscard]] std::string_view space_name() const { return spaces_.front().name; }
    [[nodiscard]] float floor_height() const;

private:
    struct Space {
        std::string_view name;
        XrReferenceSpaceType type;
        OwnedSpace space;
    };

    [[nodiscard]] OwnedSpace create_space(XrReferenceSpaceType type) const;
    void enter(XrSessionState state, Changes& changes);

    const Runtime& runtime_;
    Owned<XrSession, xrDestroySession> session_;
    OwnedSpace head_;
    std::vector<Space> spaces_;  // Candidates, best first; the first is the world.
    XrEnvironmentBlendMode blend_mode_;
    XrSessionState state_ = XR_SESSION_STATE_UNKNOWN;
    bool running_ = false;
    std::optional<XrTime> open_frame_;
};

}  // namespace airglyph::xr
