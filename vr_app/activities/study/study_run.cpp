#include "vr_app/activities/study/study_run.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "core/formats/study_file.h"
#include "vr_app/activities/study/idle_hand.h"
#include "vr_app/activities/study/step_views.h"
#include "vr_app/activities/study/study_panels.h"
#include "vr_app/ui/changed.h"
#include "vr_app/ui/menu_panel.h"

namespace airglyph {
namespace {

constexpr Duration kReadingTime = 400ms;  // So that a double press skips no message.
constexpr Duration kFarewell = 10s;       // Time for a last redo or note.

class StudyRun final : public Activity {
public:
    StudyRun(LogWriter& log, Enrolment enrolment, Progress progress, std::vector<Picture> pictures)
        : log_{log},
          enrolment_{std::move(enrolment)},
          study_name_{study_name(enrolment_)},
          progress_{std::move(progress)},
          materials_{enrolment_.study, sketches_of(enrolment_.study), std::move(pictures)} {
        for (std::size_t step = 0; step < enrolment_.plan.size(); ++step) {
            if (!enrolment_.plan[step].is_trial()) continue;
            ++materials_.trials;
            if (progress_.state(step) == Progress::State::done) saved_.insert(step);
        }
    }

    void update(const FrameState& state) override {
        state_ = state;
        if (progress_.current() || note_ || paused_) {
            completed_at_.reset();
        } else if (!completed_at_) {
            completed_at_ = state.now;
        }
        if (std::exchange(shown_, live_step()) == shown_ || shown_ == nullptr) return;
        view_ = view_of(*shown_, materials_);
        shown_at_ = state.now;
    }

    [[nodiscard]] bool takes_ink() const override {
        const Step* step = live_step();
        return step != nullptr && step->drawing() != nullptr;
    }

    void strokes_changed(const Capture& capture) override {
        strokes_changed_ = true;
        faded_.resize(std::min(faded_.size(), capture.strokes().size()));
    }

    bool perform(Action action, Host& /*host*/) override {
        if (shown_ == nullptr || shown_ != live_step() || state_.now - shown_at_ < kReadingTime ||
            time_left() > 0s)
            return false;
        std::optional<Event> ending = view_->ending(action);
        if (ending) log(std::move(*ending), progress_.current());
        return ending.has_value();
    }

    void take_experimenter_input(const ExperimenterInput& input) override {
        switch (input.kind) {
        case ExperimenterInput::Kind::pause:
            paused_ = !paused_;
            log({paused_ ? EventKind::pause : EventKind::resume}, progress_.current());
            break;
        case ExperimenterInput::Kind::redo:
            if (const auto step = last_trial()) {
                log({EventKind::redo}, step);
                saved_.erase(*step);
            }
            break;
        case ExperimenterInput::Kind::skip:
            if (progress_.current()) log({EventKind::skip}, progress_.current());
            break;
        case ExperimenterInput::Kind::typing:
            note_ = input.text;
            break;
        case ExperimenterInput::Kind::note:
            note_.reset();
            if (!input.text.empty())
                log({.kind = EventKind::note, .text = input.text}, progress_.current());
            break;
        }
    }

    void finish(Attempt attempt) override {
        if (attempt.status == AttemptStatus::cleared) attempt.status = AttemptStatus::redone;
        if (!enrolment_.study.both_hands) set_strays_aside(attempt);
        attempt.step = progress_.current();
        attempt.prompted = shown_at_;
        if (attempt.step && enrolment_.plan[*attempt.step].drawing() != nullptr)
            attempt.task = {enrolment_.participant, study_name_, enrolment_.plan[*attempt.step]};
        progress_.apply(attempt);
        log_.add(std::move(attempt));
    }

    void saved(const SavedAttempt& attempt) override {
        const std::size_t step = attempt.step.value();
        if (enrolment_.plan[step].is_trial() && progress_.state(step) == Progress::State::done)
            saved_.insert(step);
        if (enrolment_.study.show_answer)
            materials_.last_answer = "Last read as: " + attempt.answer.in_words();
    }

    [[nodiscard]] SharedPanel first_menu_page(const Capture& /*capture*/) const override {
        return menu_panel("Redo");
    }

    void show(Host& host) override {
        const Status status = host.status();
        if (panel_changed_(shown_, progress_.current().has_value(), time_left(),
                           materials_.last_answer, status.has_ink, status.hints, status.notice)) {
            panel_ = participant_panel(status);
        }
        if (desk_changed_(progress_.current(), saved_.size(), paused_, note_, status.notice,
                          status.health)) {
            const double share = static_cast<double>(saved_.size()) / materials_.trials;
            host.scene().desk =
                experimenter_panel({progress_line(), share, paused_, note_}, status);
        }
        if (!enrolment_.study.both_hands && !host.capture().is_drawing() &&
            std::exchange(strokes_changed_, false))
            fade_strays(host);
        host.scene().pictures = materials_.pictures;
        host.place(panel_, PanelPlace::top);
    }

    [[nodiscard]] bool is_over() const override {
        return completed_at_ && state_.can_save && state_.now - *completed_at_ > kFarewell;
    }

private:
    /// The step that the participant can act on now, if any.
    [[nodiscard]] const Step* live_step() const {
        const auto current = progress_.current();
        return current && state_.focused && state_.can_save && !paused_ ? &enrolment_.plan[*current]
                                                                        : nullptr;
    }

    [[nodiscard]] std::chrono::seconds time_left() const {
        if (shown_ == nullptr || view_->least_length() == 0s) return 0s;
        return std::max(
            view_->least_length() - duration_cast<std::chrono::seconds>(state_.now - shown_at_),
            0s);
    }

    [[nodiscard]] std::optional<std::size_t> last_trial() const {
        for (const std::size_t step : progress_.settled() | std::views::reverse) {
            if (enrolment_.plan[step].drawing() != nullptr) return step;
        }
        return std::nullopt;
    }

    /// So that the participant can see what will not count.
    void fade_strays(Host& host) {
        const std::vector<bool> strays = find_strays(host.capture().strokes());
        faded_.resize(strays.size());
        for (std::size_t i = 0; i < strays.size(); ++i) {
            if (strays[i] != faded_[i])
                host.scene().ink.colour_stroke(
                    i, std::array{strays[i] ? palette::kButton : palette::kInk});
        }
        faded_ = strays;
    }

    void log(Event event, std::optional<std::size_t> step) {
        event.time = state_.now;
        event.step = step;
        progress_.apply(event);
        log_.add(std::move(event));
    }

    [[nodiscard]] SharedPanel participant_panel(const Status& status) const {
        const auto say = [&](const char* message) {
            return message_panel(message, false, status.notice);
        };
        if (status.notice.level == Notice::Level::alarm)
            return say(
                "Please wait, and tell the experimenter:\nyour last sketch could not be saved.");
        if (!progress_.current()) return say("That was the last one.\nThank you!");
        return shown_ == nullptr ? say("Paused") : view_->panel(status, time_left());
    }

    [[nodiscard]] std::string progress_line() const {
        std::string where = "Complete";
        if (const auto current = progress_.current()) {
            const Step& step = enrolment_.plan[*current];
            where =
                materials_.describe(step) + (step.condition.empty() ? "" : ", " + step.condition);
        }
        return fmt::format("{} · {} · Saved: {}", enrolment_.participant, where, saved_.size());
    }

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

    bool strokes_changed_ = false;
    std::vector<bool> faded_;
    SharedPanel panel_;
    Changed<const Step*, bool, std::chrono::seconds, std::string, bool, Hints, Notice>
        panel_changed_;
    Changed<std::optional<std::size_t>, std::size_t, bool, std::optional<std::string>, Notice,
            Health>
        desk_changed_;
};

}  // namespace

std::unique_ptr<Activity> study_run(LogWriter& log, Enrolment enrolment, Progress progress,
                                    std::vector<Picture> pictures) {
    return std::make_unique<StudyRun>(log, std::move(enrolment), std::move(progress),
                                      std::move(pictures));
}

}  // namespace airglyph
