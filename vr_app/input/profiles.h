#pragma once

#include <array>
#include <string_view>

#include "vr_app/input/frame_input.h"

namespace airglyph {

/// How one kind of controller is bound. Inputs are paths under /user/hand/<side>/input/; an empty
/// one means that the controller lacks it.
struct Profile {
    using Input = PerHand<std::string_view>;

    std::string_view path;
    std::string_view extension;  ///< Empty if it is part of OpenXR 1.0.
    std::string_view draw;
    Input confirm;
    Input undo;
    Input menu;
    bool bare_hands = false;
};

namespace profile_inputs {
inline constexpr std::string_view kTrigger = "trigger/value";
inline constexpr Profile::Input kXA{"x/click", "a/click"};
inline constexpr Profile::Input kYB{"y/click", "b/click"};
inline constexpr Profile::Input kLeftMenu{"menu/click", ""};
inline constexpr Profile::Input kMenu{"menu/click", "menu/click"};
inline constexpr Profile::Input kTrackpad{"trackpad/click", "trackpad/click"};
inline constexpr Profile::Input kSqueeze{"squeeze/click", "squeeze/click"};
}  // namespace profile_inputs

inline constexpr auto kProfiles = [] {
    using namespace profile_inputs;
    // clang-format off
    return std::to_array<Profile>({
        {"/interaction_profiles/khr/simple_controller", "", "select/click", {}, {}, kMenu},
        {"/interaction_profiles/oculus/touch_controller", "", kTrigger, kXA, kYB, kLeftMenu},
        {"/interaction_profiles/valve/index_controller", "", kTrigger, {"a/click", "a/click"},
            {"b/click", "b/click"}, {"thumbstick/click", "thumbstick/click"}},
        {"/interaction_profiles/htc/vive_controller", "", kTrigger, kTrackpad, kSqueeze, kMenu},
        {"/interaction_profiles/microsoft/motion_controller",
            "", kTrigger, kTrackpad, kSqueeze, kMenu},
        {"/interaction_profiles/hp/mixed_reality_controller",
            "XR_EXT_hp_mixed_reality_controller", kTrigger, kXA, kYB, kMenu},
        {"/interaction_profiles/htc/vive_cosmos_controller",
            "XR_HTC_vive_cosmos_controller_interaction", kTrigger, kXA, kYB, kLeftMenu},
        {"/interaction_profiles/htc/vive_focus3_controller",
            "XR_HTC_vive_focus3_controller_interaction", kTrigger, kXA, kYB, kLeftMenu},
        {"/interaction_profiles/bytedance/pico4_controller",
            "XR_BD_controller_interaction", kTrigger, kXA, kYB, kLeftMenu},
        {"/interaction_profiles/bytedance/pico_neo3_controller",
            "XR_BD_controller_interaction", kTrigger, kXA, kYB, kMenu},
        {"/interaction_profiles/facebook/touch_controller_pro",
            "XR_FB_touch_controller_pro", kTrigger, kXA, kYB, kLeftMenu},
        {"/interaction_profiles/meta/touch_controller_plus",
            "XR_META_touch_controller_plus", kTrigger, kXA, kYB, kLeftMenu},
        {"/interaction_profiles/ext/hand_interaction_ext",
            "XR_EXT_hand_interaction", "pinch_ext/value", {}, {}, {}, true},
    });
    // clang-format on
}();

/// The profile with this path, or null.
[[nodiscard]] constexpr const Profile* find_profile(std::string_view path) {
    for (const Profile& profile : kProfiles) {
        if (profile.path == path) return &profile;
    }
    return nullptr;
}

}  // namespace airglyph
