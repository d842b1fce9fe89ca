#include <memory>

#include "cli/console.h"
#include "cli/front_end_arguments.h"
#include "cli/recognizer_arguments.h"
#include "cli/subcommands.h"
#include "vr_app/run/drawing_session.h"

namespace airglyph::cli {
namespace {

struct Arguments {
    FrontEndArguments front_end;
    DrawingOptions options;
    std::string format = "table";
};

void draw(Arguments arguments) {
    // What a recording teaches was saved when it was made.
    arguments.options.keeps_teaching = arguments.front_end.replay.empty();
    DrawingSession session{arguments.options, tell};
    StopWatchdog watchdog{tell};
    session.run({watchdog,
                 *arguments.front_end.open(),
                 arguments.front_end.record,
                 {tell, answer_printer(arguments.format == "table")}});
}

}  // namespace

void add_draw(Command& root) {
    const auto arguments = std::make_shared<Arguments>();
    Command command = root.subcommand(
        "draw", "Draw freely, with live guesses; every confirmed sketch is logged",
        "Hold the trigger to draw. A or X confirms; B or Y undoes, and clears when held.\n"
        "The menu teaches new examples and classes. Ctrl+C ends the session.\n\n"
        "Examples:\n"
        "  airglyph draw\n"
        "  airglyph draw --desktop --templates gestures.jsonl --format jsonl");
    command.path("--out", arguments->options.out, "DIR", "Where to make the session's folder");
    command.choice("--format", {"table", "jsonl"}, arguments->format,
                   "How to print each confirmed sketch's answer");
    declare_recognizer(command, arguments->options.templates, arguments->options.recognizer);
    command.flag("--blank", arguments->options.blank,
                 "Start with no templates, to teach a set of your own");
    command.exclude("--blank", {"--templates"});
    arguments->front_end.declare(command);
    command.on_run([arguments] { draw(*arguments); });
}

}  // namespace airglyph::cli
