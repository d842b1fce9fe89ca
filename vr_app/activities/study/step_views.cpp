#include "vr_app/activities/study/step_views.h"

#include <algorithm>

#include "vr_app/activities/study/study_panels.h"

namespace airglyph {
namespace {

using std::chrono::seconds;

std::optional<Event> proceed_on_confirm(Action action) {
    return action.kind == Action::Kind::confirm ? std::optional{Event{EventKind::proceed}}
                                                : std::nullopt;
}

/// One for each kind of step.
template <class Kind>
struct ViewOf;

template <>
struct ViewOf<Trial> : StepView {
    const StudyMaterials& materials;
    PromptCard card;

    ViewOf(const Trial& trial, const Step& step, const StudyMaterials& given)
        : materials{given},
          card{.label = trial.label,
               .progress = given.describe(step),
               .share_done = step.is_trial() ? (trial.number - 1.0) / given.trials : 0} {
        const auto sketch = std::ranges::find(materials.sketches, trial.label, &Sketch::label);
        if (sketch != materials.sketches.end()) card.strokes = &sketch->strokes;
        std::size_t picture = 0;
        for (const Prompt& prompt : materials.study.prompts) {
            if (prompt.picture.empty()) continue;
            if (prompt.label == trial.label) {
                card.picture = picture;
                card.picture_size = materials.pictures[picture].size;
            }
            ++picture;
        }
        for (const Condition& condition : materials.study.conditions) {
            if (condition.name == step.condition) card.instruction = condition.instruction;
        }
    }
    [[nodiscard]] std::optional<Event> ending(Action /*action*/) const override { return {}; }
    [[nodiscard]] SharedPanel panel(const Status& status, seconds /*left*/) const override {
        return prompt_panel(card, materials.last_answer, status);
    }
};

template <>
struct ViewOf<Practice> : ViewOf<Trial> {
    using ViewOf<Trial>::ViewOf;
};

template <>
struct ViewOf<Message> : StepView {
    const Message& message;

    ViewOf(const Message& given, const Step& /*step*/, const StudyMaterials& /*materials*/)
        : message{given} {}
    [[nodiscard]] std::optional<Event> ending(Action action) const override {
        return proceed_on_confirm(action);
    }
    [[nodiscard]] SharedPanel panel(const Status& status, seconds /*left*/) const override {
        return message_panel(message.text, true, status.notice);
    }
};

template <>
struct ViewOf<Break> : StepView {
    seconds length;

    ViewOf(const Break& /*rest*/, const Step& /*step*/, const StudyMaterials& materials)
        : length{materials.study.break_seconds} {}
    [[nodiscard]] seconds least_length() const override { return length; }
    [[nodiscard]] std::optional<Event> ending(Action action) const override {
        return proceed_on_confirm(action);
    }
    [[nodiscard]] SharedPanel panel(const Status& status, seconds left) const override {
        return message_panel(left > 0s ? fmt::format("Please rest your arm.\n{} s", left.count())
                                       : "Go on when you feel rested.",
                             left == 0s, status.notice);
    }
};

template <>
struct ViewOf<Rating> : StepView {
    Question question;

    ViewOf(const Rating& rating, const Step& /*step*/, const StudyMaterials& materials)
        : question{rating.question, rating.question} {
        for (const Question& each : materials.study.questions) {
            if (each.name == rating.question) question = each;
        }
    }
    [[nodiscard]] std::optional<Event> ending(Action action) const override {
        if (action.kind != Action::Kind::rate) return std::nullopt;
        return Event{.kind = EventKind::rating, .text = question.name, .value = action.value};
    }
    [[nodiscard]] SharedPanel panel(const Status& /*status*/, seconds /*left*/) const override {
        return question_panel(question);
    }
};

}  // namespace

std::string StudyMaterials::describe(const Step& step) const {
    if (step.drawing() == nullptr) return fmt::format("At a {}", kind_of(step.what));
    return step.is_trial()
               ? fmt::format("Sketch {} of {}", step.drawing()->number, trials)
               : fmt::format("Practice {} of {}", step.drawing()->number, study.practice);
}

std::unique_ptr<StepView> view_of(const Step& step, const StudyMaterials& materials) {
    return std::visit(
        [&]<class Kind>(const Kind& what) -> std::unique_ptr<StepView> {
            return std::make_unique<ViewOf<Kind>>(what, step, materials);
        },
        step.what);
}

}  // namespace airglyph
