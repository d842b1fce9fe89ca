#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

#include "core/sketch/sketch.h"
#include "vr_app/scene/panel.h"
#include "vr_app/ui/hints.h"

namespace airglyph {

struct SavedSketch {
    std::string answer;
    std::vector<Stroke> strokes;
};

inline constexpr std::size_t kSavedSketchesShown = 9;

/// The latest of the `count` sketches that are on the disk, and what the buttons do.
[[nodiscard]] SharedPanel saved_panel(const std::deque<SavedSketch>& recent, std::size_t count,
                                      const Hints& hints);

}  // namespace airglyph
