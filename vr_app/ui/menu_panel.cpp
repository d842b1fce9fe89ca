#include "vr_app/ui/menu_panel.h"

#include <array>

#include "vr_app/ui/widgets.h"

namespace airglyph {

SharedPanel menu_panel(const MenuOffer& offer) {
    const std::optional<Tint> chosen = offer.tint;
    using enum Action::Kind;
    constexpr float kInner = 720;
    const auto panel = new_panel({kInner + 2 * kMargin, chosen ? 550 : 280});

    const Rect actions{kMargin, kMargin, kInner, 130};
    add_button(*panel, grid_cell(actions, 3, 1, 0), "Undo", {undo});
    add_button(*panel, grid_cell(actions, 3, 1, 1), chosen ? "Clear" : "Redo", {clear});
    add_button(*panel, grid_cell(actions, 3, 1, 2), "Confirm", {confirm}, palette::kChosen);
    add_button(*panel, {kMargin, panel->size.y - 110, kInner, 90}, "Close", {toggle_menu});
    if (!chosen) return panel;

    panel->marks.emplace_back(
        Text{{kMargin, 164, kInner, 44}, "Colour along the stroke", kBodySize, palette::kQuiet});
    constexpr std::array kTints{"Plain", "Speed", "Curvature"};
    for (int i = 0; i < std::ssize(kTints); ++i) {
        add_button(*panel, grid_cell({kMargin, 212, kInner, 94}, 3, 1, i), kTints[i], {tint, i},
                   i == static_cast<int>(*chosen) ? palette::kChosen : palette::kButton);
    }
    const Rect teaching{kMargin, 326, kInner, 94};
    if (offer.lesson != MenuOffer::Lesson::none) {
        add_button(*panel, grid_cell(teaching, 2, 1, 0),
                   offer.lesson == MenuOffer::Lesson::this_sketch ? "Teach this sketch"
                                                                  : "Correct the last",
                   {teach});
    }
    add_button(*panel, grid_cell(teaching, 2, 1, 1), "Remove examples", {forget});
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
