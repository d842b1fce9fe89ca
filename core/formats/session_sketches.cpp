#include "core/formats/session_sketches.h"

#include <algorithm>

#include "core/formats/limits.h"
#include "core/recognizers/registry.h"
#include "core/session/session_log.h"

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

void add_capture_facts(const Attempt& attempt, std::vector<Fact>& meta) {
    meta.push_back({"hand", hands_used(attempt)});
    meta.push_back(json_fact("gaps", count_gaps(attempt.strokes)));
    meta.push_back(json_fact("undone", attempt.undone.size()));
    meta.push_back(json_fact("predicted", has_forecasts(attempt)));
    if (const auto& samples = attempt.strokes.front().samples;
        attempt.prompted && !samples.empty()) {
        const double waited = to_seconds(samples.front().time) - to_seconds(*attempt.prompted);
        meta.push_back({"onset", fmt::format("{:.4f}", waited), false});
    }
    // A guess is no label: used as one, it would make the recogniser look perfect.
    for (const std::string& name : recognizer_names()) {
        const auto found = attempt.answers.find(name);
        if (found == attempt.answers.end()) continue;
        meta.push_back({"guess", found->second.label.value_or("")});
        break;
    }
}

/// Follows one log. A study's sketches wait for its end, since a later record can take back a
/// trial or rate its block; those of free drawing are passed on at once.
class SessionReader {
public:
    SessionReader(const LineReader& lines, const ReadOptions& options, const TakeSketch& take)
        : lines_{lines}, options_{options}, take_{take}, outline_{.path = lines.name()} {}

    void operator()(SessionHeader& header) {
        device_ = header.source.device;
        if (!started_.empty()) return;
        started_ = header.started;
        outline_.enrolment = std::move(header.enrolment);
        if (outline_.enrolment) outline_.progress = Progress{outline_.enrolment->plan.size()};
    }

    void operator()(const Attempt& attempt) {
        outline_.progress.apply(attempt);
        if (attempt.strokes.empty()) return;
        SketchSize size;
        for (const RecordedStroke& stroke : attempt.strokes) {
            size.add_stroke(lines_.where());
            for (std::size_t i = 0; i < stroke.samples.size(); ++i) size.add_point(lines_.where());
        }
        Entry entry{to_sketch(attempt.strokes, options_.view), lines_.where(), attempt.status,
                    attempt.step};
        entry.sketch.meta = {{"session", started_}, {"device", std::string{name_of(device_)}}};
        add_capture_facts(attempt, entry.sketch.meta);
        if (outline_.enrolment) {
            waiting_.push_back(std::move(entry));
        } else {
            pass_on(entry, false);
        }
    }

    void operator()(Event& event) {
        outline_.progress.apply(event);
        if (event.kind == EventKind::redo) take_back(event.step);
        outline_.events.push_back(std::move(event));
    }

    void finish() {
        for (Entry& entry : waiting_) {
            const Enrolment& enrolment = outline_.enrolment.value();
            if (!entry.step || *entry.step >= enrolment.plan.size()) {
                fail("{}: the attempt belongs to no step of the study's plan", entry.place.text());
            }
            add_study_facts(enrolment, *entry.step, entry.sketch);
            pass_on(entry, enrolment.plan[*entry.step].kind == Step::Kind::practice);
        }
        options_.on_session(outline_);
    }

private:
    struct Entry {
        Sketch sketch;
        Place place;
        AttemptStatus status;
        std::optional<std::size_t> step;
    };

    void take_back(std::optional<std::size_t> step) {
        for (Entry& entry : waiting_) {
            if (entry.step == step && entry.status == AttemptStatus::confirmed)
                entry.status = AttemptStatus::redone;
        }
    }

    /// A block's answer to a question is the next one that was asked for.
    [[nodiscard]] std::optional<int> rating_after(const std::vector<Step>& plan, std::size_t step,
                                                  const std::string& question) const {
        while (step < plan.size() &&
               (plan[step].kind != Step::Kind::question || plan[step].text != question)) {
            ++step;
        }
        for (const Event& event : outline_.events) {
            if (event.kind == EventKind::rating && event.step == step) return event.value;
        }
        return std::nullopt;
    }

    void add_study_facts(const Enrolment& enrolment, std::size_t index, Sketch& sketch) const {
        const Step& step = enrolment.plan[index];
        sketch.label = step.text;
        sketch.subject = enrolment.participant;
        std::vector<Fact>& meta = sketch.meta;
        meta.push_back(json_fact("trial", step.trial));
        meta.push_back(json_fact("block", step.block));
        meta.push_back(json_fact("practice", step.kind == Step::Kind::practice));
        if (!step.condition.empty()) meta.push_back({"condition", step.condition});
        for (const auto& [name, value] : enrolment.facts) meta.push_back({"fact_" + name, value});
        for (const Question& question : enrolment.study.questions) {
            const auto rating = rating_after(enrolment.plan, index, question.name);
            if (rating && step.kind == Step::Kind::trial) {
                meta.push_back(json_fact("rating_" + question.name, *rating));
            }
        }
    }

    void pass_on(Entry& entry, bool is_practice) {
        if ((is_practice || entry.status != AttemptStatus::confirmed) && !options_.all_attempts) {
            ++outline_.attempts_left_out;
            return;
        }
        entry.sketch.meta.push_back({"status", std::string{name_of(entry.status)}});
        take_(entry.sketch, entry.place);
    }

    const LineReader& lines_;
    const ReadOptions& options_;
    const TakeSketch& take_;
    SessionOutline outline_;
    std::string started_;
    Device device_ = Device::simulated;
    std::vector<Entry> waiting_;
};

}  // namespace

void read_session_sketches(LineReader& lines, const ReadOptions& options, const TakeSketch& take) {
    SessionReader reader{lines, options, take};
    read_session_log(lines, options.notify, [&](Record& record) { std::visit(reader, record); });
    reader.finish();
}

}  // namespace airglyph
