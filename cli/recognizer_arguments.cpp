#include "cli/recognizer_arguments.h"

#include "cli/console.h"
#include "core/formats/built_in.h"
#include "core/formats/templates.h"

namespace airglyph::cli {

void RecognizerArguments::declare(Command& command) {
    command.text("--templates", templates, "INPUT",
                 "Labelled examples to match against (default: the built-in ten)");
    declare_matching(command);
    command.number("--threshold", threshold, {0, 1}, "The least score that counts as a match");
}

void RecognizerArguments::declare_matching(Command& command) {
    command.choice("--rotation", rotation, {"bounded", "free"},
                   "With free, a sketch is the same however it is turned");
    command.flag("--match-stroke-count", match_stroke_count,
                 "Match only templates with as many strokes as the sketch");
}

std::vector<Sketch> RecognizerArguments::load_templates(const TableOptions& table) const {
    return templates.empty() ? built_in_templates() : read_templates(templates, tell, table);
}

RecognizerOptions RecognizerArguments::options() const {
    return {.rotation = rotation == "free" ? Rotation::free : Rotation::bounded,
            .match_stroke_count = match_stroke_count,
            .quick_search = quick_search,
            .threshold = threshold};
}

}  // namespace airglyph::cli
