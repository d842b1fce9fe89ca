#pragma once

#include "vr_app/app/analysis.h"
#include "vr_app/scene/panel.h"
#include "vr_app/ui/tint.h"

namespace airglyph {

/// The sketch flattened on its canvas, the key to its colours, and its totals.
[[nodiscard]] SharedPanel features_panel(const Analysis& analysis, Tint tint);

}  // namespace airglyph
