#pragma once

#include <cstddef>
#include <deque>

#include "vr_app/app/activity.h"
#include "vr_app/ui/saved_panel.h"

namespace airglyph {

/// Drawing whatever one likes, with live guesses and features.
class FreeDrawing final : public Activity {
public:
    explicit FreeDrawing(Journal& journal) : journal_{journal} {}

    void finish(Attempt attempt) override;
    void saved(const Receipt& receipt) override;
    [[nodiscard]] Board compose(const Status& status) const override;

private:
    Journal& journal_;
    std::deque<SavedSketch> recent_;
    std::size_t saved_count_ = 0;
};

}  // namespace airglyph
