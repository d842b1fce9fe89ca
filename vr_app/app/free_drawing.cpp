#include "vr_app/app/free_drawing.h"

#include <utility>

#include "vr_app/ui/features_panel.h"
#include "vr_app/ui/guess_panel.h"

namespace airglyph {

void FreeDrawing::finish(Attempt attempt) {
    journal_.add(std::move(attempt));
}

void FreeDrawing::saved(const Receipt& receipt) {
    ++saved_count_;
    const Verdict& verdict = receipt.verdict;
    recent_.push_back(
        {verdict.accepted ? verdict.label.value_or("") : "no match", receipt.sketch.strokes});
    if (recent_.size() > kSavedSketchesShown) recent_.pop_front();
}

Board FreeDrawing::compose(const Status& status) const {
    return {saved_panel(recent_, saved_count_, status.hints),
            guess_panel(library_.classes(), status.analysis, status.hints, status.notice),
            features_panel(status.analysis, status.tint)};
}

}  // namespace airglyph
