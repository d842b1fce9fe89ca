#include "vr_app/ui/controls.h"

#include <algorithm>
#include <array>

namespace airglyph {

bool Controls::Key::update(bool active, bool down, Time now) {
    const bool pressed = active && down && !down_;
    down_ = down || !active;
    if (pressed) since_ = now;
    if (!active || !down) since_.reset();
    return pressed;
}

bool Controls::Key::has_been_held(Time now) {
    if (progress(now) < 1) return false;
    since_.reset();
    return true;
}

float Controls::Key::progress(Time now) const {
    return std::min(static_cast<float>((now - since_.value_or(now)).count()) / kHold.count(), 1.0F);
}

std::optional<Controls::Hit> Controls::cast(const Pose& aim, std::span<const PlacedPanel> panels) {
    std::optional<Hit> hit;
    for (const PlacedPanel& placed : panels) {
        const Panel& panel = *placed.panel;
        const glm::vec3 origin = placed.pose.to_local(aim.position);
        const glm::vec3 direction = glm::conjugate(placed.pose.orientation) * aim.forward();
        if (panel.buttons.empty() || origin.z <= 0 || direction.z >= 0) continue;
        const glm::vec3 on_plane = origin - direction * (origin.z / direction.z);
        const glm::vec2 point =
            glm::vec2{on_plane.x, -on_plane.y} / placed.metres_per_unit + panel.size / 2.0F;
        if (!Rect{0, 0, panel.size.x, panel.size.y}.contains(point)) continue;
        hit = {placed, placed.to_world(point), panel.button_at(point)};
    }
    return hit;
}

void Controls::update(const FrameInput& input, std::span<const PlacedPanel> panels, bool drawing,
                      std::vector<Request>& requests) {
    using enum Action::Kind;
    const Time now = input.time;
    for (const Hand hand : kHands) {
        const HandInput& in = input.hands[hand];
        HandState& state = hands_[hand];
        const bool active = input.focused && in.active;
        const auto request_if = [&](bool wanted, Action action) {
            if (wanted) requests.push_back({hand, action});
        };

        state.hit = active && !drawing && in.aim.valid() ? cast(in.aim.pose, panels) : std::nullopt;
        const Button* button = state.hit ? state.hit->button : nullptr;
        const bool dwelling = button != nullptr && button->dwell;
        const float threshold = state.select.is_down() ? kTriggerReleased : kTriggerPressed;
        if (state.select.update(active, in.select > threshold, now)) {
            state.clicking = state.hit && !dwelling;
            if (state.clicking && button != nullptr) requests.push_back({hand, button->action});
        }
        state.dwell.update(active && !state.select.is_down(), dwelling, now);
        if (dwelling) request_if(state.dwell.has_been_held(now), button->action);

        // A tight grip while drawing must not take anything back.
        const bool at_rest = active && !state.select.is_down();
        request_if(state.undo.update(at_rest, in.undo, now), {undo});
        request_if(state.undo.has_been_held(now), {clear});
        request_if(state.clear.update(at_rest, in.clear, now), {clear});
        request_if(state.menu.update(at_rest, in.menu, now), {toggle_menu});
        request_if(state.confirm.update(active, in.confirm, now), {confirm});
    }
}

void Controls::add_props(const FrameInput& input, std::vector<Capsule>& props) const {
    for (const Hand hand : kHands) {
        const HandState& state = hands_[hand];
        if (!state.hit) continue;
        const auto& [placed, point, button] = *state.hit;
        const float unit = placed.metres_per_unit;
        // A mouse aims from the eye, where a ray would fill the view.
        const glm::vec3 from = input.hands[hand].aim.pose.position;
        if (from != input.head.pose.position) {
            props.push_back(
                {from, 0.0008F, point, 1.5F * unit, palette::kAccent, palette::kAccent});
        }
        props.push_back(rod(point, point, 6 * unit, palette::kAccent));
        if (button == nullptr) continue;

        const auto [x, y, width, height] = button->rect;
        const std::array corners{placed.to_world({x, y + height}),
                                 placed.to_world({x + width, y + height}),
                                 placed.to_world({x + width, y}), placed.to_world({x, y})};
        for (std::size_t i = 0; i < corners.size(); ++i)
            props.push_back(rod(corners[i], corners[(i + 1) % 4], 2 * unit, palette::kAccent));
        if (const float progress = state.dwell.progress(input.time); progress > 0) {
            props.push_back(rod(corners[0], glm::mix(corners[0], corners[1], progress), 6 * unit,
                                palette::kAccent));
        }
    }
}

}  // namespace airglyph
