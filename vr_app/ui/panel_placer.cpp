#include "vr_app/ui/panel_placer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace airglyph {
namespace {

constexpr float kDistance = 1.8F;
constexpr float kMetresPerUnit = 0.0016F;  // Text of 28 units is then 1.4 degrees high.
constexpr float kTopEdge = 0.84F;          // Above the eyes.
constexpr float kSideEdge = 1.02F;         // Just clear of the top panel.
constexpr float kMenuDistance = 0.8F;

/// How far the user is from an anchor, where 1 is far enough to bring the panels along.
/// Reading a side panel is not.
float strayed(const Pose& anchor, const Pose& body) {
    const float turned =
        std::acos(std::clamp(glm::dot(anchor.forward(), body.forward()), -1.0F, 1.0F));
    const glm::vec3 moved = body.position - anchor.position;
    return std::max(
        {turned / glm::radians(58.0F), glm::length(moved) / 0.7F, std::abs(moved.y) / 0.25F});
}

}  // namespace

void PanelPlacer::follow(const TrackedPose& head, Time now, bool drawing) {
    const auto elapsed = static_cast<float>(to_seconds(now - std::exchange(last_time_, now)));
    if (!head.valid()) return;
    head_ = on_screen_ ? head.pose : Pose{head.pose.position, looking_along(head.pose.heading())};
    if (on_screen_ || !anchor_) anchor_ = menu_anchor_ = head_;
    if (drawing) return;

    gliding_ = strayed(*anchor_, head_) > (gliding_ ? 0.01F : 1.0F);
    if (!gliding_) return;
    const float share = 1 - std::exp(-5 * std::max(elapsed, 0.0F));
    anchor_ = {glm::mix(anchor_->position, head_.position, share),
               glm::normalize(glm::slerp(anchor_->orientation, head_.orientation, share))};
}

void PanelPlacer::bring_menu() {
    menu_anchor_ = head_;
}

PlacedPanel PanelPlacer::place(SharedPanel panel, PanelPlace place) const {
    if (place == PanelPlace::menu) {
        return {std::move(panel), menu_anchor_.to_world(Pose{{0, -0.13F, -kMenuDistance}}),
                kMetresPerUnit * kMenuDistance / kDistance, place};
    }
    const glm::vec2 size = panel->size * kMetresPerUnit;
    Pose pose{{0, kTopEdge - size.y / 2, -kDistance}};
    if (place == PanelPlace::tab) pose.position.y += size.y + 0.02F;
    if (place == PanelPlace::left || place == PanelPlace::right)
        pose.position.x = (place == PanelPlace::left ? -1.0F : 1.0F) * (kSideEdge + size.x / 2);
    return {std::move(panel), anchor_.value_or(head_).to_world(pose), kMetresPerUnit, place};
}

}  // namespace airglyph
