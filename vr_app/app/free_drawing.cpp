#include "vr_app/app/free_drawing.h"

#include <utility>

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
    return {.left = saved_panel(recent_, saved_count_, status.hints)};
}

}  // namespace airglyph
