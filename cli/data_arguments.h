#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/command.h"
#include "core/formats/inputs.h"

namespace airglyph::cli {

/// The arguments of every subcommand that reads sketches and writes a result.
class DataArguments {
public:
    std::string output = "-";

    void declare(Command& command, const std::string& output_help);

    /// Finds the input files, and makes sure that the output would replace none of them.
    void check();

    /// Streams the inputs' sketches; call check() first.
    void read(const TakeSketch& take) const;

    /// Whether sketches may be arriving one by one, from a program that waits for each result.
    [[nodiscard]] bool is_live() const;

private:
    std::vector<std::string> inputs_;
    std::vector<std::filesystem::path> files_;
    bool all_attempts_ = false;
};

/// Throws an Error that names the sketch's place if it holds a number that is not finite.
void require_finite(const Sketch& sketch, const LineReader& lines);

}  // namespace airglyph::cli
