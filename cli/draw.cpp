#include <memory>

#include "cli/app_commands.h"
#include "cli/front_end_arguments.h"
#include "cli/live_session.h"
#include "cli/recognizer_arguments.h"
#include "vr_app/app/free_drawing.h"
#include "vr_app/app/session_folder.h"

namespace airglyph::cli {
namespace {

struct Arguments {
    FrontEndArguments front_end;
    RecognizerArguments recognizer;
    std::string out = "sessions";
    std::string format = "table";
};

void draw(const Arguments& arguments, const Judges& judges, FrontEnd& front_end,
          StopWatchdog& watchdog) {
    const SessionHeader header = new_session_header(front_end.source());
    AppendFile log = create_session(arguments.out, header);
    std::size_t number = 0;
    const auto print = [&](const Receipt& receipt) {
        print_receipt(receipt, number, "", arguments.format == "table", number == 0);
        ++number;
    };
    run_session({watchdog, front_end, judges, header, log, arguments.front_end.record, print},
                [&](Journal& journal) { return std::make_unique<FreeDrawing>(journal, judges); });
}

Judges load_judges(const RecognizerArguments& arguments) {
    return {arguments.load_templates(), arguments.options()};
}

}  // namespace

void draw_with_defaults(FrontEnd& front_end, StopWatchdog& watchdog) {
    const Arguments defaults;
    draw(defaults, load_judges(defaults.recognizer), front_end, watchdog);
}

void add_draw(Command& root) {
    const auto arguments = std::make_shared<Arguments>();
    Command command = root.subcommand(
        "draw", "Draw freely, with live guesses; every confirmed sketch is logged",
        "Hold the trigger to draw. A or X confirms; B or Y undoes, and clears when held.\n"
        "Ctrl+C ends the session.\n\n"
        "Examples:\n"
        "  airglyph draw\n"
        "  airglyph draw --desktop --templates gestures.jsonl --format jsonl");
    command.text("--out", arguments->out, "DIR", "Where to make the session's folder");
    command.choice("--format", arguments->format, {"table", "jsonl"},
                   "How to print each confirmed sketch's answer");
    arguments->recognizer.declare(command);
    arguments->front_end.declare(command);
    command.on_run([arguments] {
        const Judges judges = load_judges(arguments->recognizer);
        StopWatchdog watchdog;
        draw(*arguments, judges, *arguments->front_end.open(), watchdog);
    });
}

}  // namespace airglyph::cli
