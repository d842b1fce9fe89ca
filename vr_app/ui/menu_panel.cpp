#include "vr_app/ui/menu_panel.h"

#include <utility>

#include "vr_app/ui/widgets.h"

namespace airglyph {

std::shared_ptr<Panel> menu_panel(std::string clear_name, float room) {
    using enum Action::Kind;
    const auto panel = new_panel({kMenuInnerWidth + 2 * kMargin, 280 + room});
    const Rect actions{kMargin, kMargin, kMenuInnerWidth, 130};
    add_button(*panel, grid_cell(actions, 3, 1, 0), "Undo", {undo});
    add_button(*panel, grid_cell(actions, 3, 1, 1), std::move(clear_name), {clear});
    add_button(*panel, grid_cell(actions, 3, 1, 2), "Confirm", {confirm}, palette::kChosen);
    add_button(*panel, {kMargin, panel->size.y - 110, kMenuInnerWidth, 90}, "Close", {toggle_menu});
    return panel;
}

SharedPanel menu_tab(bool dwell) {
    const auto panel = std::make_shared<Panel>(Panel{.size = {dwell ? 400 : 200, 84}});
    add_button(*panel, {0, 0, panel->size.x, panel->size.y}, dwell ? "Point here for menu" : "Menu",
               {Action::Kind::toggle_menu});
    panel->buttons.back().dwell = dwell;
    return panel;
}

}  // namespace airglyph
