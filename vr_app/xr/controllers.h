#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "vr_app/input/profiles.h"
#include "vr_app/xr/session.h"

namespace airglyph::xr {

/// Metres from a controller's aim pose forward to the pen's tip, which keeps it in plain view.
inline constexpr float kTipOffset = 0.04F;

/// The hands' actions, bound for every profile in kProfiles that the runtime has.
class Controllers {
public:
    /// A profile that the runtime refuses is reported to `notify`, and passed over.
    Controllers(const Runtime& runtime, const Session& session, const Notify& notify);

    struct Trigger {
        std::optional<float> value;  ///< Absent while it is inactive.
        Time changed;
    };

    /// Takes in this frame's input.
    void sync();

    /// Fills in all but the samples, with poses as forecast for `display_time`.
    Trigger read(Hand hand, Time display_time, HandInput& input) const;

    /// Fills in the poses and velocities at the samples' time.
    void locate(PerHand<Sample>& samples) const;

    /// Appends an event for each hand whose profile has changed.
    void update_profiles(Time now, std::vector<Event>& events);

    void tick(Hand hand) const;

private:
    struct HandState {
        XrPath path = XR_NULL_PATH;
        OwnedSpace aim;
        OwnedSpace grip;
        OwnedSpace tip;
        OwnedSpace pinch;
        std::string profile;
        bool bare = false;

        [[nodiscard]] XrSpace pen() const { return bare ? *pinch : *tip; }
    };

    [[nodiscard]] XrAction create_action(const char* name, const char* title,
                                         XrActionType type) const;
    [[nodiscard]] OwnedSpace create_space(XrAction action, Hand hand, float forward) const;
    [[nodiscard]] XrResult suggest(const Profile& profile) const;
    [[nodiscard]] XrActionStateFloat read_value(XrAction action, Hand hand) const;
    [[nodiscard]] bool is_down(XrAction action, Hand hand) const;

    const Runtime& runtime_;
    const Session& session_;
    Owned<XrActionSet, xrDestroyActionSet> set_;  // It owns the actions.
    XrAction draw_;
    XrAction pinch_ready_;
    XrAction click_;
    XrAction confirm_;
    XrAction undo_;
    XrAction menu_;
    XrAction aim_;
    XrAction grip_;
    XrAction pinch_;
    XrAction haptic_;
    PerHand<HandState> hands_;
};

}  // namespace airglyph::xr
