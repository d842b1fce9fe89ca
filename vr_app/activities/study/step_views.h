#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "vr_app/app/activity.h"

namespace airglyph {

/// What a study's steps draw on.
struct StudyMaterials {
    const Study& study;
    std::vector<Sketch> sketches;
    std::vector<Picture> pictures;  ///< One for each prompt that names one, in order.
    int trials = 0;
    std::string last_answer;

    /// Such as "Sketch 3 of 100".
    [[nodiscard]] std::string describe(const Step& step) const;
};

/// One kind of step, as the participant meets it.
class StepView : public Interface {
public:
    /// How long from its start it takes no action.
    [[nodiscard]] virtual std::chrono::seconds least_length() const { return 0s; }

    /// The event by which this action ends the step, if it does. A confirmed attempt ends it too.
    [[nodiscard]] virtual std::optional<Event> ending(Action action) const = 0;

    [[nodiscard]] virtual SharedPanel panel(const Status& status,
                                            std::chrono::seconds left) const = 0;
};

/// Both must outlive it.
[[nodiscard]] std::unique_ptr<StepView> view_of(const Step& step, const StudyMaterials& materials);

}  // namespace airglyph
