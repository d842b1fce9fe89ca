#include "vr_app/run/study_session.h"

#include <utility>

#include "core/base/text.h"
#include "core/session/plan.h"
#include "core/session/session_folder.h"
#include "core/session/session_log.h"
#include "vr_app/activities/study/prompt_pictures.h"
#include "vr_app/activities/study/study_run.h"

namespace airglyph {

StudySession::StudySession(StudyOptions options, Notify notify)
    : options_{std::move(options)},
      notify_{std::move(notify)},
      folder_{options_.out, options_.participant},
      number_{folder_.latest_session()} {
    const StudyFile file =
        options_.study.empty() ? StudyFile{default_study()} : read_study_file(options_.study);
    pictures_ = load_pictures(file);
    if (number_ > 0 && !options_.resume && !options_.new_session) {
        fail(
            "{} has a session in {}. Add --resume to go on with it, or --new-session to start a "
            "separate one; or use another ID.",
            options_.participant, folder_.session_folder(number_).string());
    }
    if (number_ > 0 && options_.resume) {
        log_.emplace(folder_.reopen_session(number_, notify_));
    } else {
        ++number_;
    }
    if (log_ && log_->history.enrolment) {
        go_on_as_logged(file.study, *log_->history.enrolment);
    } else {
        enrol_afresh(file.study);
    }

    if (log_) log_->history.enrolment = enrolment_;
    progress_ = log_ ? log_->history.settle() : Progress{enrolment_.plan.size()};
    if (is_finished()) {
        if (log_ && !is_logged_) log_header(*log_, {});
        notify_(fmt::format("{} has finished this study; --new-session starts another",
                            enrolment_.participant));
        return;
    }
    const std::string order = condition_order(enrolment_.plan);
    notify_(fmt::format("participant: {}; session: {}; study: {}{}", enrolment_.participant,
                        number_, study_name(enrolment_),
                        order.empty() ? "" : "; order of conditions: " + order));
    templates_.emplace(templates_for(enrolment_.study)).snapshot()->tell_limits(notify_);
}

void StudySession::go_on_as_logged(const Study& given, Enrolment logged) {
    is_logged_ = true;
    enrolment_ = logged;
    if (!options_.study.empty() && given != logged.study) {
        fail(
            "{} is not the study that this session began with; leave out --study to go on with "
            "that one",
            options_.study.string());
    }
    if (options_.row && enrol(logged.study, logged.participant, *options_.row).plan != logged.plan)
        fail("this session began with another order of conditions, which cannot change");
    for (const auto& [name, value] : options_.facts({})) {
        if (lower_case(logged.facts[name]) != lower_case(value))
            fail("this session began with another {}, and facts cannot change", name);
    }
    pictures_ = load_pictures(logged.study, folder_.session_folder(number_));
}

void StudySession::enrol_afresh(const Study& given) {
    if (options_.resume && (!log_ || log_->history.entries.empty()))
        notify_(fmt::format("{} has nothing to resume; starting afresh", options_.participant));
    const auto earlier = earlier_enrolment();
    const bool repeats = earlier && options_.study.empty();
    if (!earlier && options_.study.empty() && options_.new_session && number_ > 1)
        fail("no session of {} says which study it was; give --study", options_.participant);
    enrolment_ = enrol(repeats ? earlier->first.study : given, options_.participant,
                       options_.row.value_or(earlier ? earlier->first.row : 0));
    enrolment_.study_name = repeats ? earlier->first.study_name : options_.study.stem().string();
    if (repeats)
        pictures_ = load_pictures(enrolment_.study, folder_.session_folder(earlier->second));
    if (log_) check_rebuilt(log_->history);
    enrolment_.facts = options_.facts(enrolment_.study.facts);
}

/// Holds a plan that was made anew, for a log whose header is lost, against the log's attempts.
void StudySession::check_rebuilt(const SessionHistory& history) const {
    for (const auto& entry : history.entries) {
        const auto* attempt = std::get_if<PastAttempt>(&entry.record);
        if (attempt == nullptr) continue;
        const std::optional<TrialTask>& task = attempt->record.task;
        const std::size_t step = attempt->record.step.value();
        const bool fits = step < enrolment_.plan.size() &&
                          enrolment_.plan[step].drawing() != nullptr &&
                          (!task || task->step == enrolment_.plan[step]);
        if (fits && (!options_.study.empty() || (task && task->study == study_name(enrolment_))))
            continue;
        fail(
            "{} has lost its header, and with it the study{}. Give the file that it began with as "
            "--study (an empty one is the default study), and any --row and facts, again",
            history.file, task ? " " + task->study : "");
    }
}

/// The participant's latest enrolment before this session, and the number of its session.
std::optional<std::pair<Enrolment, int>> StudySession::earlier_enrolment() const {
    for (int number = number_ - 1; number > 0; --number) {
        if (!fs::exists(folder_.session_folder(number))) continue;
        SessionHistory history = folder_.read_session(number, notify_);
        if (!history.enrolment) continue;
        if (number == number_ - 1 && is_unfinished(history, history.settle())) {
            notify_(fmt::format(
                "{} is unfinished; once the same study is begun again, exports leave it out",
                folder_.session_folder(number).string()));
        }
        return std::pair{std::move(*history.enrolment), number};
    }
    return std::nullopt;
}

/// Appends this run's header, and returns it with the enrolment.
SessionHeader StudySession::log_header(StudyLog& log, const Source& source) const {
    SessionHeader header = new_session_header(source);
    header.number = number_;
    header.resumes = !log.history.runs.empty() || !log.history.entries.empty();
    if (!log.history.name.tag.empty()) header.session = log.history.name.tag;
    if (!is_logged_) header.enrolment = enrolment_;
    log.file.append(to_log_line(header));
    header.enrolment = enrolment_;
    return header;
}

void StudySession::run(const RunSetup& setup) {
    StudyLog log = log_ ? std::move(*log_) : folder_.create_session(number_, notify_);
    if (!is_logged_) store_pictures(enrolment_.study, pictures_, folder_.session_folder(number_));
    const SessionHeader header = log_header(log, setup.front_end.source());
    const auto make = [&](LogWriter& writer) {
        return study_run(writer, enrolment_, progress_, std::move(pictures_));
    };
    run_session({templates_.value(), header, log.file, log.history.last_attempt, make}, setup);
}

}  // namespace airglyph
