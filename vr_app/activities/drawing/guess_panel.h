#pragma once

#include "vr_app/activities/drawing/analysis.h"
#include "vr_app/scene/panel.h"
#include "vr_app/ui/hints.h"
#include "vr_app/ui/notices.h"

namespace airglyph {

/// The sketch types, each recogniser's best three guesses, and what to do next.
[[nodiscard]] SharedPanel guess_panel(const RecognizerSet& recognizers, const Analysis& analysis,
                                      const Hints& hints, const Notice& notice);

}  // namespace airglyph
