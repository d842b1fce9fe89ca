#include "vr_app/xr/controllers.h"

#include <algorithm>
#include <array>
#include <utility>

namespace airglyph::xr {
namespace {

std::string hand_path(Hand hand) {
    return fmt::format("/user/hand/{}", name_of(hand));
}

auto create_set(const Runtime& runtime) {
    XrActionSetCreateInfo info{XR_TYPE_ACTION_SET_CREATE_INFO};
    set_name(info.actionSetName, "drawing");
    set_name(info.localizedActionSetName, "Drawing");
    Owned<XrActionSet, xrDestroyActionSet> set;
    XR_CALL(xrCreateActionSet, runtime.instance(), &info, set.put());
    return set;
}

}  // namespace

Controllers::Controllers(const Runtime& runtime, const Session& session, const Notify& notify)
    : runtime_{runtime},
      session_{session},
      set_{create_set(runtime)},
      // A number, not a button: the thresholds of buttons vary by runtime and device.
      draw_{create_action("draw", "Draw", XR_ACTION_TYPE_FLOAT_INPUT)},
      pinch_ready_{create_action("pinch_ready", "Pinch is tracked", XR_ACTION_TYPE_BOOLEAN_INPUT)},
      click_{create_action("click", "Click with a bare hand", XR_ACTION_TYPE_FLOAT_INPUT)},
      confirm_{create_action("confirm", "Confirm", XR_ACTION_TYPE_BOOLEAN_INPUT)},
      undo_{create_action("undo", "Undo; hold to clear", XR_ACTION_TYPE_BOOLEAN_INPUT)},
      menu_{create_action("menu", "Menu", XR_ACTION_TYPE_BOOLEAN_INPUT)},
      aim_{create_action("aim", "Aim", XR_ACTION_TYPE_POSE_INPUT)},
      grip_{create_action("grip", "Grip", XR_ACTION_TYPE_POSE_INPUT)},
      pinch_{create_action("pinch", "Pinch", XR_ACTION_TYPE_POSE_INPUT)},
      haptic_{create_action("tick", "Tick", XR_ACTION_TYPE_VIBRATION_OUTPUT)} {
    for (const Profile& profile : kProfiles) {
        if (!profile.extension.empty() && !runtime.has(profile.extension)) continue;
        if (const XrResult result = suggest(profile); XR_FAILED(result)) {
            notify(fmt::format("the runtime refused the bindings for {} ({})", profile.path,
                               result_name(result)));
        }
    }
    for (const Hand hand : kHands) {
        hands_[hand] = {.path = runtime.path(hand_path(hand)),
                        .aim = create_space(aim_, hand, 0),
                        .grip = create_space(grip_, hand, 0),
                        .tip = create_space(aim_, hand, kTipOffset),
                        .pinch = create_space(pinch_, hand, 0)};
    }
    const XrActionSet set = *set_;
    const XrSessionActionSetsAttachInfo attach{
        .type = XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, .countActionSets = 1, .actionSets = &set};
    XR_CALL(xrAttachSessionActionSets, session.handle(), &attach);
}

XrAction Controllers::create_action(const char* name, const char* title, XrActionType type) const {
    const std::array hands{runtime_.path(hand_path(Hand::left)),
                           runtime_.path(hand_path(Hand::right))};
    XrActionCreateInfo info{.type = XR_TYPE_ACTION_CREATE_INFO,
                            .actionType = type,
                            .countSubactionPaths = hands.size(),
                            .subactionPaths = hands.data()};
    set_name(info.actionName, name);
    set_name(info.localizedActionName, title);
    XrAction action = XR_NULL_HANDLE;
    XR_CALL(xrCreateAction, *set_, &info, &action);
    return action;
}

OwnedSpace Controllers::create_space(XrAction action, Hand hand, float forward) const {
    const XrActionSpaceCreateInfo info{
        .type = XR_TYPE_ACTION_SPACE_CREATE_INFO,
        .action = action,
        .subactionPath = runtime_.path(hand_path(hand)),
        .poseInActionSpace = {kIdentity.orientation, {0, 0, -forward}}};
    OwnedSpace space;
    XR_CALL(xrCreateActionSpace, session_.handle(), &info, space.put());
    return space;
}

XrResult Controllers::suggest(const Profile& profile) const {
    std::vector<XrActionSuggestedBinding> bindings;
    for (const Hand hand : kHands) {
        const auto bind = [&](XrAction action, std::string_view input,
                              std::string_view way = "input") {
            if (input.empty()) return;
            bindings.push_back(
                {action, runtime_.path(fmt::format("{}/{}/{}", hand_path(hand), way, input))});
        };
        bind(draw_, profile.draw);
        bind(confirm_, profile.confirm[hand]);
        bind(undo_, profile.undo[hand]);
        bind(menu_, profile.menu[hand]);
        bind(aim_, "aim/pose");
        bind(grip_, "grip/pose");
        if (profile.bare_hands) {
            bind(pinch_, "pinch_ext/pose");
            bind(pinch_ready_, "pinch_ext/ready_ext");
            bind(click_, "aim_activate_ext/value");
        } else {
            bind(haptic_, "haptic", "output");
        }
    }
    const XrInteractionProfileSuggestedBinding suggestion{
        .type = XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING,
        .interactionProfile = runtime_.path(std::string{profile.path}),
        .countSuggestedBindings = static_cast<std::uint32_t>(bindings.size()),
        .suggestedBindings = bindings.data()};
    return xrSuggestInteractionProfileBindings(runtime_.instance(), &suggestion);
}

void Controllers::sync() {
    const XrActiveActionSet active{*set_, XR_NULL_PATH};
    const XrActionsSyncInfo info{
        .type = XR_TYPE_ACTIONS_SYNC_INFO, .countActiveActionSets = 1, .activeActionSets = &active};
    XR_CALL(xrSyncActions, session_.handle(), &info);
}

XrActionStateFloat Controllers::read_value(XrAction action, Hand hand) const {
    const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, action,
                                    hands_[hand].path};
    XrActionStateFloat state{XR_TYPE_ACTION_STATE_FLOAT};
    XR_CALL(xrGetActionStateFloat, session_.handle(), &info, &state);
    return state;
}

bool Controllers::is_down(XrAction action, Hand hand) const {
    const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, action,
                                    hands_[hand].path};
    XrActionStateBoolean state{XR_TYPE_ACTION_STATE_BOOLEAN};
    XR_CALL(xrGetActionStateBoolean, session_.handle(), &info, &state);
    return state.isActive == XR_TRUE && state.currentState == XR_TRUE;
}

Controllers::Trigger Controllers::read(Hand hand, Time display_time, HandInput& input) const {
    const HandState& state = hands_[hand];
    const XrActionStateFloat draw = read_value(draw_, hand);
    input.active = draw.isActive == XR_TRUE;
    input.pen = input.active ? session_.locate(state.pen(), display_time) : TrackedPose{};
    input.aim = input.active ? session_.locate(*state.aim, display_time) : TrackedPose{};
    input.select = std::max(draw.currentState, read_value(click_, hand).currentState);
    input.confirm = is_down(confirm_, hand);
    input.undo = is_down(undo_, hand);
    input.menu = is_down(menu_, hand);

    // A pinch that is not ready reads zero, which is no release.
    if (!input.active || (state.bare && !is_down(pinch_ready_, hand))) return {};
    return {draw.currentState, to_time(draw.lastChangeTime)};
}

void Controllers::locate(PerHand<Sample>& samples) const {
    const TrackedPose head = session_.locate_head(samples.left.time);
    for (const Hand hand : kHands) {
        Sample& sample = samples[hand];
        XrSpaceVelocity velocity{XR_TYPE_SPACE_VELOCITY};
        sample.head = head;
        sample.pen = session_.locate(hands_[hand].pen(), sample.time, &velocity);
        if (sample.pen.flags == 0) continue;
        sample.grip = session_.locate(*hands_[hand].grip, sample.time);
        if ((velocity.velocityFlags & XR_SPACE_VELOCITY_LINEAR_VALID_BIT) != 0)
            sample.velocity = to_vec3(velocity.linearVelocity);
        if ((velocity.velocityFlags & XR_SPACE_VELOCITY_ANGULAR_VALID_BIT) != 0)
            sample.angular_velocity = to_vec3(velocity.angularVelocity);
    }
}

void Controllers::update_profiles(Time now, std::vector<Event>& events) {
    for (const Hand hand : kHands) {
        HandState& state = hands_[hand];
        XrInteractionProfileState current{XR_TYPE_INTERACTION_PROFILE_STATE};
        XR_CALL(xrGetCurrentInteractionProfile, session_.handle(), state.path, &current);
        const std::string path = runtime_.text_of(current.interactionProfile);
        if (std::exchange(state.profile, path) == path) continue;
        const Profile* profile = find_profile(path);
        state.bare = profile != nullptr && profile->bare_hands;
        events.push_back({EventKind::profile, now, hand, path});
    }
}

void Controllers::tick(Hand hand) const {
    const XrHapticActionInfo info{XR_TYPE_HAPTIC_ACTION_INFO, nullptr, haptic_, hands_[hand].path};
    const XrHapticVibration pulse{.type = XR_TYPE_HAPTIC_VIBRATION,
                                  .duration = XR_MIN_HAPTIC_DURATION,
                                  .frequency = XR_FREQUENCY_UNSPECIFIED,
                                  .amplitude = 0.6F};
    // A missed pulse is not worth ending a session for.
    xrApplyHapticFeedback(session_.handle(), &info,
                          reinterpret_cast<const XrHapticBaseHeader*>(&pulse));
}

}  // namespace airglyph::xr
