#pragma once

#include <optional>

#include "core/session/sample.h"
#include "vr_app/scene/panel.h"

namespace airglyph {

/// Places panels around the user, whatever their height and wherever they stand.
class PanelPlacer {
public:
    /// On a screen the panels are fixed to the view. In a headset they keep still in the world,
    /// and glide back in front of a user who has turned or walked away.
    explicit PanelPlacer(bool on_screen) : on_screen_{on_screen} {}

    /// Panels keep still while `drawing`.
    void follow(const TrackedPose& head, Time now, bool drawing);

    /// Moves the panels at once to where the head is next seen.
    void reset() { anchor_.reset(); }

    /// Puts the menu's place straight ahead of the head.
    void bring_menu();

    [[nodiscard]] PlacedPanel place(SharedPanel panel, PanelPlace place) const;

private:
    bool on_screen_;
    Pose head_{.position = {0, 1.6F, 0}};
    std::optional<Pose> anchor_;
    Pose menu_anchor_;
    bool gliding_ = false;
    Time last_time_;
};

}  // namespace airglyph
