#include <memory>

#include "cli/console.h"
#include "cli/front_end_arguments.h"
#include "cli/participant_facts.h"
#include "cli/subcommands.h"
#include "vr_app/run/study_session.h"

namespace airglyph::cli {
namespace {

struct Arguments : StudyOptions {
    std::vector<std::string> given_facts;
    std::string format = "table";
    FrontEndArguments front_end;
};

void collect(Arguments& arguments) {
    arguments.facts = [&](const auto& wanted) {
        return gather_facts(wanted, arguments.given_facts);
    };
    StudySession session{arguments, tell};
    if (session.is_finished()) return;
    StopWatchdog watchdog{tell};
    session.run({watchdog,
                 *arguments.front_end.open(),
                 arguments.front_end.record,
                 {tell, answer_printer(arguments.format == "table", session.enrolment().plan)}});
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
    command.texts("--fact", arguments->given_facts, "NAME=VALUE",
                  "A fact about the participant; may be repeated");
    command.count("--row", arguments->row, {1, 1'000'000},
                  "The number that orders the conditions (default: the one in the ID)");
    command.flag("--resume", arguments->resume, "Go on with the participant's latest session");
    command.flag("--new-session", arguments->new_session,
                 "Start a separate session under an ID that has one");
    command.exclude("--resume", {"--new-session"});
    command.path("--out", arguments->out, "DIR", "Where the participants' folders are");
    command.choice("--format", {"table", "jsonl"}, arguments->format,
                   "How to print each saved trial");
    arguments->front_end.declare(command);
    command.on_run([arguments] { collect(*arguments); });
}

}  // namespace airglyph::cli
