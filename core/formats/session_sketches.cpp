#include "core/formats/session_sketches.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/formats/built_in.h"
#include "core/formats/limits.h"
#include "core/recognizers/registry.h"
#include "core/session/history_reader.h"
#include "core/session/plan.h"

namespace airglyph {
namespace {

template <class Value>
Fact json_fact(std::string name, Value value) {
    return {std::move(name), fmt::format("{}", value), false};
}

std::string hands_used(const Attempt& attempt) {
    const Hand first = attempt.strokes.front().hand;
    const bool one = std::ranges::all_of(
        attempt.strokes, [&](const RecordedStroke& stroke) { return stroke.hand == first; });
    return std::string{one ? name_of(first) : "both"};
}

bool has_forecasts(const Attempt& attempt) {
    return std::ranges::any_of(attempt.strokes, [](const RecordedStroke& stroke) {
        return std::ranges::any_of(stroke.samples, &Sample::predicted);
    });
}

/// With what the samples say about how they were captured.
Sketch captured_sketch(const Attempt& attempt, const Place& place, SketchView view) {
    if (attempt.strokes.empty()) return {};
    SketchSize size{place};
    for (const RecordedStroke& stroke : attempt.strokes) {
        size.add_stroke();
        size.add_points(stroke.samples.size());
    }
    Sketch sketch = to_sketch(attempt, view);
    sketch.meta = {{"hand", hands_used(attempt)},
                   json_fact("gaps", count_gaps(attempt.strokes)),
                   json_fact("undone", attempt.undone.size()),
                   json_fact("predicted", has_forecasts(attempt))};
    if (!attempt.stray.empty()) sketch.meta.push_back(json_fact("stray", attempt.stray.size()));
    if (const auto& samples = attempt.strokes.front().samples;
        attempt.prompted && !samples.empty()) {
        const double waited = to_seconds(samples.front().time - *attempt.prompted);
        sketch.meta.push_back({"onset", fmt::format("{:.4f}", waited), false});
    }
    return sketch;
}

void add_session_facts(const SessionHistory& session, PastAttempt& attempt) {
    std::vector<Fact>& meta = attempt.sketch.meta;
    if (attempt.device == Device::mouse) attempt.sketch.orientations.clear();  // It has none.
    if (attempt.device)
        meta.insert(meta.begin(), {"device", std::string{name_of(*attempt.device)}});
    if (!session.started.empty()) meta.insert(meta.begin(), {"session", session.started});
    // A guess is no label: used as one, it would make the recogniser look perfect.
    for (const std::string& name : recognizer_names()) {
        const auto found = attempt.record.answers.find(name);
        if (found == attempt.record.answers.end()) continue;
        meta.push_back({"guess", found->second.label.value_or("")});
        break;
    }
}

void add_task_facts(const TrialTask& task, Sketch& sketch) {
    sketch.label = task.step.drawing()->label;
    sketch.subject = task.participant;
    sketch.meta.push_back(json_fact("trial", task.step.drawing()->number));
    sketch.meta.push_back(json_fact("block", task.step.block));
    sketch.meta.push_back(json_fact("practice", !task.step.is_trial()));
    if (!task.step.condition.empty()) sketch.meta.push_back({"condition", task.step.condition});
}

/// A block's answer to a question is the next one that was asked for.
std::optional<int> rating_after(const SessionOutline& session, std::size_t step,
                                const std::string& question) {
    const std::vector<Step>& plan = session.enrolment->plan;
    const decltype(Step::what) asking = Rating{question};
    while (step < plan.size() && plan[step].what != asking) ++step;
    for (const Event& event : session.events) {
        if (event.kind == EventKind::rating && event.step == step) return event.value;
    }
    return std::nullopt;
}

void add_participant_facts(const SessionOutline& session, const Attempt& attempt,
                           std::vector<Fact>& meta) {
    for (const auto& [name, value] : session.enrolment->facts)
        meta.push_back({"fact_" + name, value});
    if (!attempt.task->step.is_trial()) return;
    for (const Question& question : session.enrolment->study.questions) {
        if (const auto rating = rating_after(session, attempt.step.value(), question.name))
            meta.push_back(json_fact("rating_" + question.name, *rating));
    }
}

}  // namespace

SessionSketches::SessionSketches(const ReadOptions& options, TakeSketch take, TakeSketch leave_out)
    : options_{options}, take_{std::move(take)}, leave_out_{std::move(leave_out)} {}

bool SessionSketches::read(LineReader& lines) {
    const HistoryHandlers handlers{[&](const Attempt& attempt, const Place& place) {
                                       return captured_sketch(attempt, place, options_.view);
                                   },
                                   [&](const SessionHistory& session, PastAttempt& attempt) {
                                       pass_on(session, attempt, free_[session.name.tag]);
                                   },
                                   options_.at_once};
    bool has_records = false;
    for (SessionHistory& part : read_histories(lines, handlers)) {
        has_records =
            has_records || !part.runs.empty() || !part.entries.empty() || part.last_attempt > 0;
        if (const SessionHistory* same = merge_into(sessions_, std::move(part))) {
            options_.notify(fmt::format("{}: what repeats the session in {} is passed over",
                                        lines.name(), same->file));
        }
    }
    return has_records;
}

void SessionSketches::add_empty(const std::string& file) {
    sessions_.push_back({.file = file, .damage = {{file, 0, "the log is empty"}}});
}

void SessionSketches::finish() {
    std::vector<SessionHistory> sessions = std::exchange(sessions_, {});
    std::vector<SessionOutline> outlines;
    for (SessionHistory& session : sessions) {
        outlines.push_back({session.file,
                            session.name,
                            session.enrolment,
                            session.is_study ? session.settle() : Progress{},
                            {},
                            free_[session.name.tag].attempts_left_out,
                            session.damage});
    }
    free_.clear();
    for (std::size_t i = 0; i < sessions.size(); ++i) {
        SessionOutline& outline = outlines[i];
        for (const auto& entry : sessions[i].entries) {
            if (const auto* event = std::get_if<Event>(&entry.record))
                outline.events.push_back(*event);
        }
        const auto restart = std::ranges::find_if(sessions, [&](const SessionHistory& other) {
            return sessions[i].is_restarted_by(other, outline.progress);
        });
        outline.is_abandoned = restart != sessions.end();
        if (outline.is_abandoned && !options_.all_attempts) {
            options_.notify(
                fmt::format("{} is left out, since it was given up and begun again in {}; "
                            "--all-attempts has it",
                            outline.path, restart->file));
        }
        pass_on_study(sessions[i], outline);
        for (const DamagedRecord& each : outline.damage) options_.notify(each.text());
        options_.on_session(outline);
    }
}

void SessionSketches::pass_on_study(SessionHistory& session, SessionOutline& outline) {
    std::vector<Fact> design;
    if (session.enrolment) {
        design.push_back({"study", study_name(*session.enrolment)});
        if (const auto order = condition_order(session.enrolment->plan); !order.empty())
            design.push_back({"order", order});
    }
    bool lacks_labels = false;
    for (auto& entry : session.entries) {
        auto* attempt = std::get_if<PastAttempt>(&entry.record);
        if (attempt == nullptr) continue;
        const std::optional<TrialTask>& task = attempt->record.task;
        if (task && !session.enrolment) design = {{"study", task->study}};
        if (!task && !std::exchange(lacks_labels, true)) {
            outline.damage.push_back(
                {attempt->file, attempt->line,
                 "the study's plan is lost, so attempts from here have no labels; "
                 "collect --resume --study restores it"});
        }
        pass_on(session, *attempt, outline, design);
    }
}

void SessionSketches::pass_on(const SessionHistory& session, PastAttempt& attempt,
                              SessionOutline& outline, std::vector<Fact> design) {
    Sketch& sketch = attempt.sketch;
    if (sketch.strokes.empty()) return;
    const Attempt& record = attempt.record;
    const Step* step = record.task ? &record.task->step : nullptr;
    const bool confirmed = record.status == AttemptStatus::confirmed;
    add_session_facts(session, attempt);
    if (record.task) add_task_facts(*record.task, sketch);
    if (record.task && outline.enrolment) add_participant_facts(outline, record, sketch.meta);
    sketch.meta.push_back(
        {"status",
         std::string{confirmed && outline.is_abandoned ? "abandoned" : name_of(record.status)}});
    std::ranges::move(design, std::back_inserter(sketch.meta));
    sketch.meta.push_back({"id", confirmed && step != nullptr
                                     ? session.name.trial(*step)
                                     : session.name.attempt(record.number, step)});

    const Place place{attempt.file, attempt.line};
    const bool is_trial = step != nullptr && step->is_trial();
    if (options_.all_attempts ||
        (confirmed && !outline.is_abandoned && (is_trial || !session.is_study))) {
        return take_(sketch, place);
    }
    ++outline.attempts_left_out;
    leave_out_(sketch, place);
}

}  // namespace airglyph
