#pragma once

#include "cli/command.h"
#include "core/recognizers/recognizer.h"

// The options of every subcommand that recognises.
namespace airglyph::cli {

/// Those that apply without templates of the user's choosing.
inline void declare_matching(Command& command, RecognizerOptions& options) {
    command.choice("--rotation", {"bounded", "free"}, options.rotation,
                   "With free, a sketch is the same however it is turned");
    command.flag("--match-stroke-count", options.match_stroke_count,
                 "Match only templates with as many strokes as the sketch");
}

inline void declare_recognizer(Command& command, std::string& templates,
                               RecognizerOptions& options) {
    command.text("--templates", templates, "INPUT",
                 "Labelled examples to match against (default: the built-in ten)");
    declare_matching(command, options);
    command.number("--threshold", options.threshold, {0, 1},
                   "The least score that counts as a match");
}

}  // namespace airglyph::cli
