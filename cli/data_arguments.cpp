#include "cli/data_arguments.h"

#include <algorithm>

#include "cli/console.h"

namespace airglyph::cli {

void DataArguments::declare(Command& command, const std::string& output_help) {
    command.inputs(inputs_);
    command.text("-o,--output", output, "FILE", output_help);
    command.flag("--all-attempts", all_attempts_,
                 "Of sessions, also take the attempts that were not confirmed");
}

void DataArguments::check() {
    files_ = list_input_files(inputs_, tell);
    refuse_to_overwrite(output, files_);
}

void DataArguments::read(const TakeSketch& take) const {
    bool any = false;
    read_sketches(files_, {.all_attempts = all_attempts_, .notify = tell},
                  [&](Sketch& sketch, const LineReader& lines) {
                      any = true;
                      take(sketch, lines);
                  });
    if (!any) tell("the input holds no sketches");
}

bool DataArguments::is_live() const {
    return std::ranges::any_of(files_, [](const std::filesystem::path& file) {
        return !std::filesystem::is_regular_file(file);
    });
}

void require_finite(const Sketch& sketch, const LineReader& lines) {
    if (find_flaw(sketch) == Flaw::not_finite) {
        fail("{}: {}", lines.place(), describe(Flaw::not_finite));
    }
}

}  // namespace airglyph::cli
