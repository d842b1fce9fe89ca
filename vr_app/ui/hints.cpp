#include "vr_app/ui/hints.h"

#include "vr_app/input/profiles.h"

namespace airglyph {
namespace {

/// "a/click" becomes "A".
std::string button_name(std::string_view input) {
    std::string name{input.substr(0, input.find('/'))};
    if (!name.empty()) name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name;
}

std::string button_names(const Profile::Input& input) {
    if (input.left == input.right || input.right.empty()) return button_name(input.left);
    return button_name(input.right) + " or " + button_name(input.left);
}

}  // namespace

Hints hints_for(Device device, const PerHand<std::string>& profiles) {
    if (device == Device::mouse) {
        return {"Hold the left button",
                "press Enter",
                "press Delete",
                {{"Backspace", "undo"},
                 {"Delete", "clear"},
                 {"Tab", "menu"},
                 {"Wheel", "depth"},
                 {"Right button", "orbit"}}};
    }
    const Profile* profile = find_profile(profiles.right);
    if (profile == nullptr) profile = find_profile(profiles.left);
    if (profile == nullptr) profile = find_profile("/interaction_profiles/oculus/touch_controller");

    Hints hints{profile->bare_hands ? "Pinch" : "Hold the trigger", "choose Confirm in the menu",
                "choose Redo"};
    if (!profile->confirm.left.empty()) {
        const std::string undo = button_names(profile->undo);
        hints.confirm = "press " + button_names(profile->confirm);
        hints.clear = "hold " + undo;
        hints.rows = {
            {button_names(profile->confirm), "confirm"}, {undo, "undo"}, {"Hold " + undo, "clear"}};
    }
    if (!profile->menu.left.empty()) hints.rows.push_back({button_names(profile->menu), "menu"});
    hints.rows.push_back({"Point at the top tab", "menu"});
    return hints;
}

}  // namespace airglyph
