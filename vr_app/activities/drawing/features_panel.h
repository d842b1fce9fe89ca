#pragma once

#include "vr_app/activities/drawing/analysis.h"
#include "vr_app/activities/drawing/tint.h"
#include "vr_app/scene/panel.h"

namespace airglyph {

/// The sketch flattened on its canvas, the key to its colours, and its totals.
[[nodiscard]] SharedPanel features_panel(const Analysis& analysis, Tint tint);

}  // namespace airglyph
