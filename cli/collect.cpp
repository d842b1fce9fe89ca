#include <memory>
#include <optional>
#include <utility>

#include "cli/app_commands.h"
#include "cli/console.h"
#include "cli/front_end_arguments.h"
#include "cli/live_session.h"
#include "cli/participant_facts.h"
#include "core/base/text.h"
#include "core/session/plan.h"
#include "core/session/session_folder.h"
#include "core/session/session_log.h"
#include "vr_app/study/participant_folder.h"
#include "vr_app/study/study_run.h"

namespace airglyph::cli {
namespace {

struct Arguments {
    std::string participant;
    std::filesystem::path study;
    std::vector<std::string> facts;
    std::optional<std::size_t> row;
    bool resume = false;
    bool new_session = false;
    std::filesystem::path out = "sessions";
    std::string format = "table";
    FrontEndArguments front_end;
};

/// All that can be settled before anyone puts the headset on.
struct Preparation {
    int session = 0;
    std::optional<StudyLog> log;  // Absent while the session does not exist.
    bool is_logged = false;       // Whether the log has the enrolment.
    Enrolment enrolment;
    std::vector<Picture> pictures;
};

void check_unchanged(const Arguments& arguments, const Study& study, Enrolment enrolment) {
    if (!arguments.study.empty() && study != enrolment.study) {
        fail(
            "{} is not the study that this session began with; leave out --study to go on with "
            "that one",
            arguments.study.string());
    }
    if (arguments.row &&
        enrol(enrolment.study, enrolment.participant, *arguments.row).plan != enrolment.plan)
        fail("this session began with another order of conditions, which cannot change");
    for (const auto& [name, value] : gather_facts({}, arguments.facts)) {
        if (lower_case(enrolment.facts[name]) != lower_case(value))
            fail("this session began with another {}, and facts cannot change", name);
    }
}

/// Holds a plan that was made anew, for a log whose header is lost, against the log's attempts.
void check_rebuilt(const Arguments& arguments, const SessionHistory& history,
                   const Enrolment& enrolment) {
    for (const auto& entry : history.entries) {
        const auto* attempt = std::get_if<PastAttempt>(&entry.record);
        if (attempt == nullptr) continue;
        const std::optional<TrialTask>& task = attempt->record.task;
        const std::size_t step = attempt->record.step.value();
        const bool fits = step < enrolment.plan.size() && enrolment.plan[step].is_drawn() &&
                          (!task || task->step == enrolment.plan[step]);
        if (fits && (!arguments.study.empty() || (task && task->study == study_name(enrolment))))
            continue;
        fail(
            "{} has lost its header, and with it the study{}. Give the file that it began with as "
            "--study (an empty one is the default study), and any --row and facts, again",
            history.file, task ? " " + task->study : "");
    }
}

/// The participant's latest enrolment before this session, and the number of its session.
std::optional<std::pair<Enrolment, int>> earlier_enrolment(const ParticipantFolder& folder,
                                                           int session) {
    for (int number = session - 1; number > 0; --number) {
        if (!std::filesystem::exists(folder.session_folder(number))) continue;
        SessionHistory history = folder.read_session(number, tell);
        if (!history.enrolment) continue;
        if (number == session - 1 && is_unfinished(history, history.settle())) {
            tell(fmt::format(
                "{} is unfinished; once the same study is begun again, exports leave it out",
                folder.session_folder(number).string()));
        }
        return std::pair{std::move(*history.enrolment), number};
    }
    return std::nullopt;
}

void enrol_afresh(const Arguments& arguments, const StudyFile& file,
                  const ParticipantFolder& folder, Preparation& prepared) {
    const auto earlier = earlier_enrolment(folder, prepared.session);
    const bool repeats = earlier && arguments.study.empty();
    if (!earlier && arguments.study.empty() && arguments.new_session && prepared.session > 1)
        fail("no session of {} says which study it was; give --study", arguments.participant);
    prepared.enrolment = enrol(repeats ? earlier->first.study : file.study, arguments.participant,
                               arguments.row.value_or(earlier ? earlier->first.row : 0));
    prepared.enrolment.study_name =
        repeats ? earlier->first.study_name : arguments.study.stem().string();
    if (repeats)
        prepared.pictures =
            load_pictures(earlier->first.study, folder.session_folder(earlier->second));
    if (prepared.log) check_rebuilt(arguments, prepared.log->history, prepared.enrolment);
    prepared.enrolment.facts = gather_facts(prepared.enrolment.study.facts, arguments.facts);
}

Preparation prepare(const Arguments& arguments, const ParticipantFolder& folder) {
    const StudyFile file =
        arguments.study.empty() ? StudyFile{default_study()} : read_study_file(arguments.study);
    Preparation prepared{.session = folder.latest_session(), .pictures = load_pictures(file)};
    if (prepared.session > 0 && !arguments.resume && !arguments.new_session) {
        fail(
            "{} has a session in {}. Add --resume to go on with it, or --new-session to start a "
            "separate one; or use another ID.",
            arguments.participant, folder.session_folder(prepared.session).string());
    }
    if (prepared.session > 0 && arguments.resume) {
        prepared.log.emplace(folder.reopen_session(prepared.session, tell));
    } else {
        ++prepared.session;
    }

    prepared.is_logged = prepared.log && prepared.log->history.enrolment;
    if (prepared.is_logged) {
        prepared.enrolment = *prepared.log->history.enrolment;
        check_unchanged(arguments, file.study, prepared.enrolment);
        prepared.pictures =
            load_pictures(prepared.enrolment.study, folder.session_folder(prepared.session));
        return prepared;
    }
    if (arguments.resume && (!prepared.log || prepared.log->history.entries.empty()))
        tell(fmt::format("{} has nothing to resume; starting afresh", arguments.participant));
    enrol_afresh(arguments, file, folder, prepared);
    return prepared;
}

Progress progress_of(Preparation& prepared) {
    if (!prepared.log) return Progress{prepared.enrolment.plan.size()};
    prepared.log->history.enrolment = prepared.enrolment;
    return prepared.log->history.settle();
}

/// Appends this run's header, and returns it with the enrolment.
SessionHeader log_header(const Preparation& prepared, StudyLog& log, const Source& source) {
    SessionHeader header = new_session_header(source);
    header.number = prepared.session;
    header.resumes = !log.history.runs.empty() || !log.history.entries.empty();
    if (!log.history.name.tag.empty()) header.session = log.history.name.tag;
    if (!prepared.is_logged) header.enrolment = prepared.enrolment;
    log.file.append(to_log_line(header));
    header.enrolment = prepared.enrolment;
    return header;
}

void collect(const Arguments& arguments) {
    const ParticipantFolder folder{arguments.out, arguments.participant};
    Preparation prepared = prepare(arguments, folder);
    const Enrolment& enrolment = prepared.enrolment;
    const Progress progress = progress_of(prepared);
    if (!progress.current()) {
        if (!prepared.is_logged) log_header(prepared, prepared.log.value(), {});
        tell(fmt::format("{} has finished this study; --new-session starts another",
                         enrolment.participant));
        return;
    }
    const std::string order = condition_order(enrolment.plan);
    tell(fmt::format("participant: {}; session: {}; study: {}{}", enrolment.participant,
                     prepared.session, study_name(enrolment),
                     order.empty() ? "" : "; order of conditions: " + order));
    Library library{templates_for(enrolment.study)};

    StopWatchdog watchdog;
    const auto front_end = arguments.front_end.open();
    StudyLog log =
        prepared.log ? std::move(*prepared.log) : folder.create_session(prepared.session, tell);
    if (!prepared.is_logged)
        store_pictures(enrolment.study, prepared.pictures, folder.session_folder(prepared.session));
    const SessionHeader header = log_header(prepared, log, front_end->source());

    bool is_first = true;
    const auto print = [&](const Receipt& receipt) {
        const Step& step = enrolment.plan[receipt.step.value()];
        const bool as_table = arguments.format == "table";
        const bool marked = as_table && step.kind == Step::Kind::practice;
        print_receipt(receipt, marked ? step.text + " (practice)" : step.text, as_table,
                      std::exchange(is_first, false));
    };
    run_session({watchdog, *front_end, library, header, log.file, log.history.last_attempt,
                 arguments.front_end.record, print},
                [&](Journal& journal) {
                    return std::make_unique<StudyRun>(journal, enrolment, progress,
                                                      std::move(prepared.pictures));
                });
}

}  // namespace

void add_collect(Command& root) {
    const auto arguments = std::make_shared<Arguments>();
    Command command = root.subcommand(
        "collect", "Run a study: prompt a participant, and log every attempt",
        "Each trial is printed once it is on the disk. Ctrl+C stops; --resume goes on.\n\n"
        "Examples:\n"
        "  airglyph collect --participant p07\n"
        "  airglyph collect --participant p07 --study speeds.toml --fact hand=left");
    command.text("--participant", arguments->participant, "ID",
                 "Names the participant's folder, and seeds their order");
    command.require("--participant");
    command.path("--study", arguments->study, "FILE.toml",
                 "The study (default: the participant's last, or the ten sketch types ten times)");
    command.texts("--fact", arguments->facts, "NAME=VALUE",
                  "A fact about the participant; may be repeated");
    command.count("--row", arguments->row, {1, 1'000'000},
                  "The number that orders the conditions (default: the one in the ID)");
    command.flag("--resume", arguments->resume, "Go on with the participant's latest session");
    command.flag("--new-session", arguments->new_session,
                 "Start a separate session under an ID that has one");
    command.exclude("--resume", {"--new-session"});
    command.path("--out", arguments->out, "DIR", "Where the participants' folders are");
    command.choice("--format", arguments->format, {"table", "jsonl"},
                   "How to print each saved trial");
    arguments->front_end.declare(command);
    command.on_run([arguments] { collect(*arguments); });
}

}  // namespace airglyph::cli
