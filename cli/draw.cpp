#include <memory>

#include "cli/app_commands.h"
#include "cli/console.h"
#include "cli/front_end_arguments.h"
#include "cli/live_session.h"
#include "cli/recognizer_arguments.h"
#include "core/files/path.h"
#include "core/formats/inputs.h"
#include "vr_app/app/free_drawing.h"
#include "vr_app/app/session_folder.h"
#include "vr_app/teaching/template_file.h"

namespace airglyph::cli {
namespace {

struct Arguments {
    FrontEndArguments front_end;
    RecognizerArguments recognizer;
    bool blank = false;
    std::filesystem::path out = "sessions";
    std::string format = "table";
};

/// Where teaching goes, and comes from next time, unless --templates names a sketch file.
constexpr const char* kTaughtFile = "airglyph-templates.jsonl";

std::unique_ptr<Library> open_library(const Arguments& arguments) {
    RecognizerArguments recognizer = arguments.recognizer;
    if (!arguments.blank && recognizer.templates.empty() && std::filesystem::exists(kTaughtFile)) {
        tell(fmt::format("using the templates that were taught before, in {}", kTaughtFile));
        recognizer.templates = kTaughtFile;
    }
    const std::filesystem::path given = path_of(recognizer.templates);
    const bool in_place = is_sketch_jsonl(given);
    const auto file =
        std::make_shared<TemplateFile>(in_place ? given : kTaughtFile, in_place, tell);
    Library::Store store = [file](const std::vector<Sketch>& templates) { file->save(templates); };
    if (!arguments.front_end.replay.empty()) store = {};  // It was saved when it was recorded.

    // Removing every example leaves an empty file.
    const bool blank = arguments.blank || (in_place && std::filesystem::is_empty(given));
    return std::make_unique<Library>(blank ? std::vector<Sketch>{} : recognizer.load_templates(),
                                     recognizer.options(), store);
}

void draw(const Arguments& arguments, Library& library, FrontEnd& front_end,
          StopWatchdog& watchdog) {
    const SessionHeader header = new_session_header(front_end.source());
    AppendFile log = create_session(arguments.out, header);
    std::size_t number = 0;
    const auto print = [&](const Receipt& receipt) {
        print_receipt(receipt, number, "", arguments.format == "table", number == 0);
        ++number;
    };
    run_session({watchdog, front_end, library, header, log, arguments.front_end.record, print},
                [](Journal& journal) { return std::make_unique<FreeDrawing>(journal); });
}

}  // namespace

void draw_with_defaults(FrontEnd& front_end, StopWatchdog& watchdog) {
    const Arguments defaults;
    draw(defaults, *open_library(defaults), front_end, watchdog);
}

void add_draw(Command& root) {
    const auto arguments = std::make_shared<Arguments>();
    Command command = root.subcommand(
        "draw", "Draw freely, with live guesses; every confirmed sketch is logged",
        "Hold the trigger to draw. A or X confirms; B or Y undoes, and clears when held.\n"
        "The menu teaches new examples and classes. Ctrl+C ends the session.\n\n"
        "Examples:\n"
        "  airglyph draw\n"
        "  airglyph draw --desktop --templates gestures.jsonl --format jsonl");
    command.path("--out", arguments->out, "DIR", "Where to make the session's folder");
    command.choice("--format", arguments->format, {"table", "jsonl"},
                   "How to print each confirmed sketch's answer");
    arguments->recognizer.declare(command);
    command.flag("--blank", arguments->blank,
                 "Start with no templates, to teach a set of your own");
    command.exclude("--blank", {"--templates"});
    arguments->front_end.declare(command);
    command.on_run([arguments] {
        const auto library = open_library(*arguments);
        StopWatchdog watchdog;
        draw(*arguments, *library, *arguments->front_end.open(), watchdog);
    });
}

}  // namespace airglyph::cli
