#include "vr_app/input/mouse_hand.h"

#include <algorithm>
#include <utility>

#include "vr_app/input/window_event.h"

namespace airglyph {
namespace {

constexpr glm::vec3 kOrbitCentre{0, 1.6F, -0.6F};
constexpr float kOrbitRadius = 0.6F;
constexpr float kMetresPerNotch = 0.02F;

}  // namespace

Pose MouseHand::head() const {
    const glm::quat turn = glm::angleAxis(orbit_.x, kUp) * glm::angleAxis(orbit_.y, kRight);
    return {kOrbitCentre - turn * kForward * kOrbitRadius, turn};
}

glm::vec3 MouseHand::sight() const {
    return Camera::for_screen(head(), aspect_).to_sight() * glm::vec4{cursor_, 0, 1};
}

Pose MouseHand::pen() const {
    // Leaning as in a right hand, the pen does not hide its own tip.
    return {head().position + sight() * (kOrbitRadius + depth_),
            head().orientation * looking_along({-0.6F, 0.7F, -0.3F})};
}

void MouseHand::apply(const WindowEvent& event, HandInput& hand) {
    using enum WindowEvent::Kind;
    using enum WindowEvent::Key;
    if (orbiting_ && !drawing_) {
        orbit_ -= (event.cursor - cursor_) * glm::vec2{aspect_, 1};
        orbit_.y = std::clamp(orbit_.y, -1.5F, 1.5F);
    }
    cursor_ = event.cursor;
    depth_ = std::clamp(depth_ + event.wheel * kMetresPerNotch, -0.36F, 0.6F);
    if (event.kind == left_button) drawing_ = event.down;
    if (event.kind == right_button) orbiting_ = event.down;
    hand.confirm = event.key == enter;
    hand.undo = event.key == backspace;
    hand.clear = event.key == del;
    hand.menu = event.key == tab;
    if (event.key == home && !drawing_) {
        orbit_ = {};
        depth_ = 0;
    }
}

void MouseHand::read(std::vector<WindowEvent>& events, Time now, float aspect, FrameInput& input) {
    aspect_ = aspect;
    HandInput& hand = input.hands.right;
    hand.samples.clear();
    input.typed.clear();
    hand.confirm = hand.undo = hand.clear = hand.menu = false;
    const auto sample = [&](Time time) {
        last_sampled_ = std::max(time, last_sampled_ + 1ns);
        hand.samples.push_back({.time = last_sampled_,
                                .trigger = drawing_ ? 1.0F : 0.0F,
                                .pen = {TrackedPose::kTracked, pen()},
                                .head = {TrackedPose::kTracked, head()}});
    };

    if (last_sampled_ == Time{}) sample(now - 1s);  // Shows the app that the button starts up.
    auto next = events.begin();
    // After a key, one frame passes with no key down.
    for (bool stop = std::exchange(key_was_down_, false); !stop && next != events.end(); ++next) {
        apply(*next, hand);
        if (next->kind == WindowEvent::Kind::letter) type_letter(input.typed, next->letter);
        key_was_down_ = next->kind == WindowEvent::Kind::key;
        if (!key_was_down_ && next->kind != WindowEvent::Kind::letter) sample(next->time);
        stop = key_was_down_ || next->kind == WindowEvent::Kind::left_button;
    }
    events.erase(events.begin(), next);

    input.time = now;
    input.focused = true;
    input.head = {TrackedPose::kTracked, head()};
    hand.active = true;
    hand.pen = {TrackedPose::kTracked, pen()};
    const glm::vec3 local_sight = glm::conjugate(head().orientation) * sight();
    hand.aim = {TrackedPose::kTracked,
                head().to_world(Pose{.orientation = looking_along(local_sight)})};
    hand.select = drawing_ ? 1 : 0;
}

}  // namespace airglyph
