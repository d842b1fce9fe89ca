#include <fmt/core.h>

#include "vr_app/activities/drawing/panels.h"
#include "vr_app/ui/widgets.h"

namespace airglyph {

SharedPanel saved_panel(const std::deque<SavedSketch>& recent, std::size_t count,
                        const Hints& hints) {
    constexpr float kInner = kSidePanelSize.x - 2 * kMargin;
    const auto panel = new_panel(kSidePanelSize);
    add_text(*panel, {kMargin, 12, kInner, 52}, fmt::format("Saved: {}", count), kHeadingSize);
    for (std::size_t i = 0; i < kSavedSketchesShown; ++i) {
        const Rect cell = grid_cell({kMargin, 70, kInner, 490}, 3, 3, i, 8);
        if (i < recent.size()) {
            add_tile(*panel, cell, recent[i].strokes, recent[i].answer);
        } else {
            panel->add(Box{cell, palette::kCard});
        }
    }
    add_text(*panel, {kMargin, 584, kInner, 52}, "Controls", kHeadingSize);
    for (std::size_t i = 0; i < hints.rows.size(); ++i) {
        add_pair(*panel, grid_cell({kMargin, 642, kInner, 202}, 1, 5, i, 0), hints.rows[i].control,
                 hints.rows[i].effect);
    }
    return panel;
}

}  // namespace airglyph
