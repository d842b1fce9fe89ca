#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "core/formats/inputs.h"

namespace airglyph::cli {

/// The arguments of every subcommand that reads sketches and writes a result.
class DataArguments {
public:
    fs::path output = "-";
    ReadOptions options;

    void declare(Command& command, const std::string& output_help);

    /// Finds the input files, and makes sure that no output would replace one of them, or the
    /// other.
    void check(const fs::path& second_output = {});

    /// Shows every sketch to `look` ahead of read(), for tables whose columns depend on them all.
    void preview(const std::function<void(const Sketch&)>& look);

    /// Streams the inputs' sketches; call check() first.
    void read(const TakeSketch& take);

    /// Whether sketches may be arriving one by one, from a program that waits for each result.
    [[nodiscard]] bool is_live() const;

    [[nodiscard]] bool has_logs() const;

    /// The name of a file that was read, for a report: without the folders above its input.
    [[nodiscard]] std::string short_name(std::string_view file) const;

private:
    struct Kept {
        Sketch sketch;
        std::string file;
        std::size_t line;
    };

    std::vector<std::string> inputs_;
    std::string columns_;
    std::string time_unit_ = "auto";
    std::vector<InputFile> files_;
    std::optional<std::vector<Kept>> kept_;  // A pipe cannot be read twice.
};

/// Throws an Error that names the sketch's place if it holds a number that is not finite.
void require_finite(const Sketch& sketch, const Place& place);

}  // namespace airglyph::cli
