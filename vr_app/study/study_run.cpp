#include "vr_app/study/study_run.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include "core/formats/study_file.h"

namespace airglyph {
namespace {

constexpr Duration kReadingTime = 400ms;  // So that a double press skips no message.
constexpr Duration kFarewell = 10s;       // Time for a last redo or note.

}  // namespace

StudyRun::StudyRun(Journal& journal, Enrolment enrolment, Progress progress,
                   std::vector<Picture> pictures)
    : journal_{journal},
      enrolment_{std::move(enrolment)},
      study_name_{study_name(enrolment_)},
      progress_{std::move(progress)},
      sketches_{sketches_of(enrolment_.study)},
      pictures_{std::move(pictures)} {
    for (const Step& step : enrolment_.plan) {
        const bool counts = step.kind == Step::Kind::trial;
        trials_ += counts ? 1 : 0;
        saved_.push_back(counts && progress_.state(saved_.size()) == Progress::State::done);
    }
}

const Step* StudyRun::live_step() const {
    const auto current = progress_.current();
    return current && situation_.focused && situation_.can_save && !paused_
               ? &enrolment_.plan[*current]
               : nullptr;
}

bool StudyRun::update(const Situation& situation) {
    situation_ = situation;
    if (progress_.current() || note_ || paused_) {
        completed_at_.reset();
    } else if (!completed_at_) {
        completed_at_ = situation.now;
    }
    const bool moved = std::exchange(shown_, live_step()) != shown_;
    if (moved) shown_at_ = situation.now;
    if (moved && shown_ != nullptr) prompted_at_ = situation.now;
    return std::exchange(rest_shown_, seconds_of_rest_left()) != rest_shown_ || moved;
}

bool StudyRun::takes_ink() const {
    const Step* step = live_step();
    return step != nullptr && step->is_drawn();
}

int StudyRun::seconds_of_rest_left() const {
    if (shown_ == nullptr || shown_->kind != Step::Kind::rest) return 0;
    return std::max(
        enrolment_.study.break_seconds - static_cast<int>((situation_.now - shown_at_) / 1s), 0);
}

bool StudyRun::is_over() const {
    return completed_at_ && situation_.can_save && situation_.now - *completed_at_ > kFarewell;
}

void StudyRun::finish(Attempt attempt) {
    if (attempt.status == AttemptStatus::cleared) attempt.status = AttemptStatus::redone;
    attempt.step = progress_.current();
    attempt.prompted = prompted_at_;
    if (attempt.step)
        attempt.task = {enrolment_.participant, study_name_, enrolment_.plan[*attempt.step]};
    progress_.apply(attempt);
    journal_.add(std::move(attempt));
}

void StudyRun::saved(const Receipt& receipt) {
    const std::size_t step = receipt.step.value();
    saved_[step] = enrolment_.plan[step].kind == Step::Kind::trial &&
                   progress_.state(step) == Progress::State::done;
    if (!enrolment_.study.show_answer) return;
    last_answer_ = "Last read as: " +
                   (receipt.verdict.accepted ? receipt.verdict.label.value_or("") : "no match");
}

void StudyRun::log(EventKind kind, std::optional<std::size_t> step, std::string text,
                   std::optional<int> value) {
    Event event{.kind = kind,
                .time = situation_.now,
                .text = std::move(text),
                .step = step,
                .value = value};
    progress_.apply(event);
    journal_.add(std::move(event));
}

void StudyRun::perform(Action action) {
    const Step* step = live_step();
    if (step == nullptr || step != shown_ || situation_.now - shown_at_ < kReadingTime) return;
    if (step->kind == Step::Kind::question) {
        if (action.kind == Action::Kind::rate)
            log(EventKind::rating, progress_.current(), step->text, action.value);
    } else if (action.kind == Action::Kind::confirm && seconds_of_rest_left() == 0) {
        log(EventKind::proceed, progress_.current());
    }
}

std::optional<std::size_t> StudyRun::last_trial() const {
    for (const std::size_t step : progress_.settled() | std::views::reverse) {
        if (enrolment_.plan[step].is_drawn()) return step;
    }
    return std::nullopt;
}

void StudyRun::obey(const DeskInput& input) {
    switch (input.kind) {
    case DeskInput::Kind::pause:
        paused_ = !paused_;
        log(paused_ ? EventKind::pause : EventKind::resume, progress_.current());
        break;
    case DeskInput::Kind::redo:
        if (const auto step = last_trial()) {
            log(EventKind::redo, step);
            saved_[*step] = false;
        }
        break;
    case DeskInput::Kind::skip:
        if (progress_.current()) log(EventKind::skip, progress_.current());
        break;
    case DeskInput::Kind::typing:
        note_ = input.text;
        break;
    case DeskInput::Kind::note:
        note_.reset();
        if (!input.text.empty()) log(EventKind::note, progress_.current(), input.text);
        break;
    }
}

std::string StudyRun::describe(const Step& step) const {
    if (step.kind == Step::Kind::trial) return fmt::format("Sketch {} of {}", step.trial, trials_);
    if (step.kind == Step::Kind::practice)
        return fmt::format("Practice {} of {}", step.trial, enrolment_.study.practice);
    return fmt::format("At a {}", name_of(step.kind));
}

PromptCard StudyRun::prompt_card(const Step& step) const {
    const Study& study = enrolment_.study;
    PromptCard card{.label = step.text,
                    .progress = describe(step),
                    .share_done = step.kind == Step::Kind::trial ? (step.trial - 1.0) / trials_ : 0,
                    .last_answer = last_answer_};
    if (const auto found = std::ranges::find(sketches_, step.text, &Sketch::label);
        found != sketches_.end()) {
        card.strokes = &found->strokes;
    }
    std::size_t picture = 0;
    for (const Prompt& prompt : study.prompts) {
        if (prompt.picture.empty()) continue;
        if (prompt.label == step.text) {
            card.picture = picture;
            card.picture_size = pictures_[picture].size;
        }
        ++picture;
    }
    for (const Condition& condition : study.conditions) {
        if (condition.name == step.condition) card.instruction = condition.instruction;
    }
    return card;
}

SharedPanel StudyRun::participant_panel(const Status& status) const {
    const auto say = [&](const std::string& message, bool go_on = false) {
        return message_panel(message, go_on, status.notice);
    };
    if (status.notice.level == Notice::Level::alarm && !status.notice.text.empty()) {
        return say("Please wait, and tell the experimenter:\nyour last sketch could not be saved.");
    }
    if (!progress_.current()) return say("That was the last one.\nThank you!");
    if (shown_ == nullptr) return say("Paused");
    if (shown_->is_drawn()) return prompt_panel(prompt_card(*shown_), status);
    if (shown_->kind == Step::Kind::message) return say(shown_->text, true);
    if (shown_->kind == Step::Kind::rest) {
        const int left = seconds_of_rest_left();
        return say(left > 0 ? fmt::format("Please rest your arm.\n{} s", left)
                            : "Go on when you feel rested.",
                   left == 0);
    }
    const auto& questions = enrolment_.study.questions;
    const auto question = std::ranges::find(questions, shown_->text, &Question::name);
    return question_panel(question == questions.end() ? Question{.text = shown_->text} : *question);
}

Board StudyRun::compose(const Status& status) const {
    const auto saved = std::ranges::count(saved_, true);
    std::string where = "Complete";
    if (const auto current = progress_.current()) {
        const Step& step = enrolment_.plan[*current];
        where = describe(step) + (step.condition.empty() ? "" : ", " + step.condition);
    }
    const DeskCard desk{fmt::format("{} · {} · Saved: {}", enrolment_.participant, where, saved),
                        static_cast<double>(saved) / trials_, paused_, note_};
    return {.top = participant_panel(status), .desk = desk_panel(desk, status)};
}

}  // namespace airglyph
