#include "vr_app/input/experimenter_controls.h"

#include "vr_app/input/window_event.h"
#include "vr_app/scene/scene.h"

namespace airglyph {

void ExperimenterControls::take(std::vector<WindowEvent>& events, const Panel* desk, float aspect,
                                std::vector<ExperimenterInput>& out) {
    if (desk == nullptr) return;
    std::erase_if(events, [&](const WindowEvent& event) {
        return take_click(event, *desk, aspect, out) || take_typing(event, out);
    });
}

bool ExperimenterControls::take_click(const WindowEvent& event, const Panel& desk, float aspect,
                                      std::vector<ExperimenterInput>& out) {
    if (event.kind != WindowEvent::Kind::left_button || !event.down) return false;
    const glm::vec2 point =
        glm::inverse(desk_to_clip(desk, aspect)) * glm::vec4{event.cursor, 0, 1};
    const Button* button = desk.button_at(point);
    // Clicking anywhere ends a note, so that it is neither lost nor left holding the keyboard.
    if (note_) out.push_back({ExperimenterInput::Kind::note, *note_});
    note_.reset();
    if (button != nullptr) {
        const auto kind = static_cast<ExperimenterInput::Kind>(button->action.value);
        if (kind == ExperimenterInput::Kind::typing) note_.emplace();
        out.push_back({kind});
    }
    return point.y >= 0;
}

bool ExperimenterControls::take_typing(const WindowEvent& event,
                                       std::vector<ExperimenterInput>& out) {
    using enum WindowEvent::Key;
    const bool is_letter = event.kind == WindowEvent::Kind::letter;
    if (!note_ || (!is_letter && event.kind != WindowEvent::Kind::key)) return false;
    if (is_letter) type_letter(*note_, event.letter);
    if (event.key == backspace) erase_letter(*note_);
    if (event.key == escape) note_->clear();
    const bool ends = event.key == enter || event.key == escape;
    out.push_back({ends ? ExperimenterInput::Kind::note : ExperimenterInput::Kind::typing, *note_});
    if (ends) note_.reset();
    return true;
}

}  // namespace airglyph
