#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/session/progress.h"
#include "vr_app/study/study_panels.h"

namespace airglyph {

/// Takes one participant through their plan. It moves on as soon as a record is handed to the
/// journal, so a slow disk holds nobody up; but it counts a trial only on its receipt, and stands
/// still while writing fails.
class StudyRun final : public Activity {
public:
    /// `pictures` has one for each prompt that names one, in order.
    StudyRun(Journal& journal, Enrolment enrolment, Progress progress,
             std::vector<Picture> pictures);

    bool update(const Situation& situation) override;
    [[nodiscard]] bool takes_ink() const override;
    [[nodiscard]] bool is_neutral() const override { return true; }
    void finish(Attempt attempt) override;
    void saved(const Receipt& receipt) override;
    void perform(Action action) override;
    void obey(const DeskInput& input) override;
    [[nodiscard]] Board compose(const Status& status) const override;
    [[nodiscard]] std::span<const Picture> pictures() const override { return pictures_; }
    [[nodiscard]] bool is_over() const override;

private:
    /// The step that the participant can act on now, if any.
    [[nodiscard]] const Step* live_step() const;
    [[nodiscard]] int seconds_of_rest_left() const;
    [[nodiscard]] std::optional<std::size_t> last_trial() const;
    void log(EventKind kind, std::optional<std::size_t> step, std::string text = {},
             std::optional<int> value = {});

    [[nodiscard]] std::string describe(const Step& step) const;
    [[nodiscard]] PromptCard prompt_card(const Step& step) const;
    [[nodiscard]] SharedPanel participant_panel(const Status& status) const;

    Journal& journal_;
    Enrolment enrolment_;
    std::string study_name_;
    Progress progress_;
    std::vector<Sketch> sketches_;
    std::vector<Picture> pictures_;
    int trials_ = 0;
    std::vector<bool> saved_;  // By step; only trials that count.

    Situation situation_;
    bool paused_ = false;
    const Step* shown_ = nullptr;
    Time shown_at_;
    Time prompted_at_;
    int rest_shown_ = 0;
    std::optional<Time> completed_at_;
    std::string last_answer_;
    std::optional<std::string> note_;
};

}  // namespace airglyph
