#pragma once

#include <span>
#include <vector>

#include "core/session/records.h"

namespace airglyph {

/// For each stroke, whether it is a squeeze of the idle hand, in a sketch that is meant for one.
/// The hand that did less is idle. Its strokes are stray if they were made while the other drew, or
/// if it did far less; otherwise the person changed hands.
[[nodiscard]] std::vector<bool> find_strays(std::span<const RecordedStroke> strokes);

/// Moves those from the attempt's strokes to its strays.
void set_strays_aside(Attempt& attempt);

}  // namespace airglyph
