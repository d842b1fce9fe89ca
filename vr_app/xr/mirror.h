#pragma once

#include <optional>
#include <vector>

#include "core/base/error.h"
#include "vr_app/desktop/window_view.h"
#include "vr_app/input/experimenter_controls.h"

namespace airglyph::xr {

/// Shows the person at the desk what the headset's wearer sees. The headset comes first: if the
/// window is closed or fails, only the mirror ends.
class Mirror {
public:
    Mirror(const Gpu& gpu, Window& window, Notify notify);

    /// Appends what the experimenter has done since the last call.
    void read(std::vector<ExperimenterInput>& desk);

    /// While the headset is `behind` with its frames, the mirror is seldom drawn.
    void show(Renderer& renderer, const Scene& scene, const TrackedPose& head, bool behind);

private:
    void give_up(const std::exception& error);

    Window& window_;
    Notify notify_;
    std::optional<WindowView> view_;
    std::vector<WindowEvent> events_;
    ExperimenterControls controls_;
    SharedPanel desk_panel_;
    Pose viewpoint_{.position = {0, 1.6F, 0}};
    Time last_shown_;
};

}  // namespace airglyph::xr
