#pragma once

#include <optional>

#include "vr_app/scene/panel.h"
#include "vr_app/ui/tint.h"

namespace airglyph {

struct MenuOffer {
    enum class Lesson { none, this_sketch, last_sketch };

    std::optional<Tint> tint;  ///< Absent in a study, which has no teaching either.
    Lesson lesson = Lesson::none;
};

/// Every control, for those whose device lacks its button.
[[nodiscard]] SharedPanel menu_panel(const MenuOffer& offer);

/// Opens the menu. With `dwell` it is worked by pointing, so that no stroke can click it.
[[nodiscard]] SharedPanel menu_tab(bool dwell);

}  // namespace airglyph
