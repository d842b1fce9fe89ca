#include <memory>
#include <optional>
#include <utility>

#include "cli/app_commands.h"
#include "cli/console.h"
#include "cli/front_end_arguments.h"
#include "cli/live_session.h"
#include "cli/participant_facts.h"
#include "core/session/session_log.h"
#include "core/study/plan.h"
#include "core/text.h"
#include "vr_app/app/session_folder.h"
#include "vr_app/study/participant_folder.h"
#include "vr_app/study/study_run.h"

namespace airglyph::cli {
namespace {

struct Arguments {
    std::string participant;
    std::filesystem::path study;
    std::vector<std::string> facts;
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
    bool is_new = true;
    Enrolment enrolment;
    std::vector<Picture> pictures;
};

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

    if (prepared.log && prepared.log->enrolment) {
        prepared.is_new = false;
        prepared.enrolment = *prepared.log->enrolment;
        if (!arguments.study.empty() && file.study != prepared.enrolment.study) {
            fail(
                "{} is not the study that this session began with; leave out --study to go on with "
                "that one",
                arguments.study.string());
        }
        for (const auto& [name, value] : gather_facts({}, arguments.facts)) {
            if (lower_case(prepared.enrolment.facts[name]) != lower_case(value)) {
                fail("this session began with another {}, and facts cannot change", name);
            }
        }
        prepared.pictures =
            load_pictures(prepared.enrolment.study, folder.session_folder(prepared.session));
    } else {
        if (arguments.resume)
            tell(fmt::format("{} has nothing to resume; starting afresh", arguments.participant));
        prepared.enrolment = enrol(file.study, arguments.participant);
        prepared.enrolment.facts = gather_facts(file.study.facts, arguments.facts);
    }
    return prepared;
}

void collect(const Arguments& arguments) {
    const ParticipantFolder folder{arguments.out, arguments.participant};
    Preparation prepared = prepare(arguments, folder);
    const Enrolment& enrolment = prepared.enrolment;
    const Progress progress =
        prepared.is_new ? Progress{enrolment.plan.size()} : prepared.log.value().progress;
    if (!progress.current()) {
        tell(fmt::format("{} has finished this study; --new-session starts another",
                         enrolment.participant));
        return;
    }
    Library library{templates_for(enrolment.study)};

    StopWatchdog watchdog;
    const auto front_end = arguments.front_end.open();
    StudyLog log =
        prepared.log ? std::move(*prepared.log) : folder.create_session(prepared.session);
    const SessionHeader resumption = new_session_header(front_end->source());
    SessionHeader header = resumption;
    header.enrolment = enrolment;
    if (prepared.is_new) {
        if (log.enrolment) fail("another airglyph process has just begun this session");
        store_pictures(enrolment.study, prepared.pictures, folder.session_folder(prepared.session));
    }
    log.file.append(to_log_line(prepared.is_new ? header : resumption));

    bool is_first = true;
    const auto print = [&](const Receipt& receipt) {
        const Step& step = enrolment.plan[receipt.step.value()];
        const bool as_table = arguments.format == "table";
        const bool marked = as_table && step.kind == Step::Kind::practice;
        print_receipt(receipt, step.trial, marked ? step.text + " (practice)" : step.text, as_table,
                      std::exchange(is_first, false));
    };
    run_session(
        {watchdog, *front_end, library, header, log.file, arguments.front_end.record, print},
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
                 "The study (default: the ten sketch types, ten times)");
    command.texts("--fact", arguments->facts, "NAME=VALUE",
                  "A fact about the participant; may be repeated");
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
