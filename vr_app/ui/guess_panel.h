#pragma once

#include "vr_app/app/analysis.h"
#include "vr_app/scene/panel.h"
#include "vr_app/ui/hints.h"

namespace airglyph {

/// The sketch types, each recogniser's best three guesses, and what to do next.
[[nodiscard]] SharedPanel guess_panel(const Judges& judges, const Analysis& analysis,
                                      const Hints& hints, const Notice& notice);

}  // namespace airglyph
