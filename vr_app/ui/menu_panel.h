#pragma once

#include <optional>

#include "vr_app/scene/panel.h"
#include "vr_app/ui/tint.h"

namespace airglyph {

/// Every control, for those whose device lacks its button. A study has no tint to choose.
[[nodiscard]] SharedPanel menu_panel(std::optional<Tint> chosen);

/// Opens the menu. With `dwell` it is worked by pointing, so that no stroke can click it.
[[nodiscard]] SharedPanel menu_tab(bool dwell);

}  // namespace airglyph
