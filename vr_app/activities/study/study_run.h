#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/session/progress.h"
#include "vr_app/activities/study/step_views.h"
#include "vr_app/ui/changed.h"

namespace airglyph {

/// Takes one participant through their plan, with plain ink and no guesses, which would sway them.
/// It moves on as soon as a record is handed to the log, so a slow disk holds nobody up; but it
/// counts a trial only once that is saved, and stands still while writing fails.
class StudyRun final : public Activity {
public:
    /// `pictures` has one for each prompt that names one, in order.
    StudyRun(LogWriter& log, Enrolment enrolment, Progress progress, std::vector<Picture> pictures);

    void update(const FrameState& state) override;
    [[nodiscard]] bool takes_ink() const override;
    bool perform(Action action, Host& host) override;
    void take_experimenter_input(const ExperimenterInput& input) override;
    void finish(Attempt attempt) override;
    void saved(const SavedAttempt& attempt) override;
    [[nodiscard]] SharedPanel first_menu_page(const Capture& capture) const override;
    void show(Host& host) override;
    [[nodiscard]] bool is_over() const override;

private:
    /// The step that the participant can act on now, if any.
    [[nodiscard]] const Step* live_step() const;
    [[nodiscard]] std::chrono::seconds time_left() const;
    [[nodiscard]] std::optional<std::size_t> last_trial() const;
    void log(Event event, std::optional<std::size_t> step);
    [[nodiscard]] SharedPanel participant_panel(const Status& status) const;
    [[nodiscard]] std::string progress_line() const;

    LogWriter& log_;
    Enrolment enrolment_;
    std::string study_name_;
    Progress progress_;
    StudyMaterials materials_;
    std::set<std::size_t> saved_;  // The steps of the trials that count.

    FrameState state_;
    bool paused_ = false;
    const Step* shown_ = nullptr;
    std::unique_ptr<StepView> view_;
    Time shown_at_;
    std::optional<Time> completed_at_;
    std::optional<std::string> note_;

    SharedPanel panel_;
    Changed<const Step*, bool, std::chrono::seconds, std::string, bool, Hints, Notice>
        panel_changed_;
    Changed<std::optional<std::size_t>, std::size_t, bool, std::optional<std::string>, Notice,
            Health>
        desk_changed_;
};

}  // namespace airglyph
