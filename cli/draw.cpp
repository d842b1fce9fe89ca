#include <algorithm>
#include <memory>
#include <utility>

#include "cli/app_commands.h"
#include "cli/console.h"
#include "cli/front_end_arguments.h"
#include "cli/live_session.h"
#include "cli/recognizer_arguments.h"
#include "core/formats/inputs.h"
#include "core/formats/templates.h"
#include "core/session/session_folder.h"
#include "core/system/path.h"
#include "vr_app/app/free_drawing.h"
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

bool names_a_person(const Sketch& sketch) {
    return !sketch.subject.empty() || is_from_session(sketch);
}

/// Earlier releases copied participants' IDs and facts into that file.
void forget_people(std::vector<Sketch>& templates) {
    std::ranges::transform(templates, templates.begin(), as_template);
    TemplateFile{kTaughtFile, true, ignore_message}.save(templates);
    std::filesystem::remove(std::string{kTaughtFile} + ".bak");
    tell(fmt::format("{} named the people who drew its templates; that is removed", kTaughtFile));
}

std::unique_ptr<Library> open_library(const Arguments& arguments) {
    RecognizerArguments recognizer = arguments.recognizer;
    if (!arguments.blank && recognizer.templates.empty() && std::filesystem::exists(kTaughtFile)) {
        tell(fmt::format("using the templates that were taught before, in {}", kTaughtFile));
        recognizer.templates = kTaughtFile;
    }
    const std::filesystem::path given = path_of(recognizer.templates);
    bool in_place = is_sketch_jsonl(given);
    // Removing every example leaves an empty file.
    const bool blank = arguments.blank || (in_place && std::filesystem::is_empty(given));
    std::vector<Sketch> templates = blank ? std::vector<Sketch>{} : recognizer.load_templates();
    if (!arguments.front_end.replay.empty())  // What it teaches was saved when it was recorded.
        return std::make_unique<Library>(std::move(templates), recognizer.options());

    // A file that says who drew its sketches is a dataset, which teaching must not change.
    if (in_place && std::ranges::any_of(templates, names_a_person)) {
        in_place = given == kTaughtFile && platform::is_writable(given);
        if (in_place) forget_people(templates);
    }
    const auto file =
        std::make_shared<TemplateFile>(in_place ? given : kTaughtFile, in_place, tell);
    return std::make_unique<Library>(std::move(templates), recognizer.options(),
                                     [file](const std::vector<Sketch>& all) { file->save(all); });
}

void draw(const Arguments& arguments, Library& library, FrontEnd& front_end,
          StopWatchdog& watchdog) {
    const SessionHeader header = new_session_header(front_end.source());
    AppendFile log = create_session(arguments.out, header, tell);
    bool is_first = true;
    const auto print = [&](const Receipt& receipt) {
        print_receipt(receipt, "", arguments.format == "table", std::exchange(is_first, false));
    };
    run_session({watchdog, front_end, library, header, log, 0, arguments.front_end.record, print},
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
