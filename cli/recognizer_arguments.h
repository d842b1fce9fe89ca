#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "core/formats/read_options.h"
#include "core/recognizers/recognizer.h"

namespace airglyph::cli {

/// The options of every subcommand that recognises.
struct RecognizerArguments {
    std::string templates;
    std::string rotation = "bounded";
    bool match_stroke_count = false;
    bool quick_search = true;  ///< Only `recognize` has the time for more.
    std::optional<double> threshold;

    void declare(Command& command);

    /// Only those that apply without templates of the user's choosing.
    void declare_matching(Command& command);

    [[nodiscard]] std::vector<Sketch> load_templates(const TableOptions& table = {}) const;
    [[nodiscard]] RecognizerOptions options() const;
};

}  // namespace airglyph::cli
