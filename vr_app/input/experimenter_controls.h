#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vr_app/input/frame_input.h"
#include "vr_app/input/window_event.h"
#include "vr_app/scene/panel.h"

namespace airglyph {

/// Works the experimenter's panel with the window's mouse and keyboard.
class ExperimenterControls {
public:
    /// Removes the events that are meant for `desk`, which may be null, and appends what they ask.
    void take(std::vector<WindowEvent>& events, const Panel* desk, float aspect,
              std::vector<ExperimenterInput>& out);

private:
    bool take_click(const WindowEvent& event, const Panel& desk, float aspect,
                    std::vector<ExperimenterInput>& out);
    bool take_typing(const WindowEvent& event, std::vector<ExperimenterInput>& out);

    std::optional<std::string> note_;  // While one is being typed.
};

}  // namespace airglyph
