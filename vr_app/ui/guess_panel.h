#pragma once

#include <span>

#include "vr_app/app/judges.h"
#include "vr_app/scene/panel.h"
#include "vr_app/ui/hints.h"

namespace airglyph {

/// The sketch types, the best three guesses, and what to do next.
[[nodiscard]] SharedPanel guess_panel(const Judges& judges, std::span<const Answer> answers,
                                      const Hints& hints, const Notice& notice);

}  // namespace airglyph
