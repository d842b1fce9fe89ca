#pragma once

#include <string>

#include "vr_app/scene/panel.h"

namespace airglyph {

inline constexpr float kMenuInnerWidth = 720;

/// Every control, for those whose device lacks its button. An activity can have `room` for its own
/// buttons, below the first row.
[[nodiscard]] std::shared_ptr<Panel> menu_panel(std::string clear_name, float room = 0);

/// Opens the menu. With `dwell` it is worked by pointing, so that no stroke can click it.
[[nodiscard]] SharedPanel menu_tab(bool dwell);

}  // namespace airglyph
