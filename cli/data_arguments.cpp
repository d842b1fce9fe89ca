#include "cli/data_arguments.h"

#include <algorithm>
#include <map>

#include "cli/console.h"
#include "core/formats/delimited.h"
#include "core/system/path.h"

namespace airglyph::cli {

void DataArguments::declare(Command& command, const std::string& output_help) {
    command.inputs(inputs_);
    command.path("-o,--output", output, "FILE", output_help);
    command.flag("--all-attempts", options.all_attempts,
                 "Of sessions, also take practice, redone and interrupted attempts");
    command.choice("--plane", {"canvas", "body", "world"}, options.view.frame,
                   "Coordinates on each sketch's own plane, from the head, or in the room");
    command.text(
        "--columns", columns_, "x,y,...",
        "What a table's columns hold: x, y, z, t, stroke, sketch, label, subject, or - to skip");
    command.choice("--time-unit", {"auto", "s", "ms", "us", "ns"}, time_unit_,
                   "Of a table's times");
    command.flag("--y-down", options.table.y_down, "A table's y points down, as on a screen");
}

void DataArguments::check(const fs::path& second_output) {
    options.notify = tell;
    options.table.columns = split_row(columns_, ',', {"--columns"});
    const std::map<std::string, double> units{{"s", 1}, {"ms", 1e-3}, {"us", 1e-6}, {"ns", 1e-9}};
    if (units.contains(time_unit_)) options.table.seconds_per_unit = units.at(time_unit_);
    const auto resolved = [](const fs::path& path) {
        return fs::weakly_canonical(fs::absolute(path));
    };
    if (!second_output.empty() && resolved(output) == resolved(second_output))
        fail_usage("the results and the report would be written to one place; give each its own");
    files_ = list_input_files(inputs_);
    refuse_to_overwrite(output, files_);
    refuse_to_overwrite(second_output, files_);
}

void DataArguments::preview(const std::function<void(const Sketch&)>& look) {
    ReadOptions quiet = options;
    if (is_live()) {
        kept_.emplace();
    } else {
        quiet.notify = ReadOptions{}.notify;
    }
    read_sketches(files_, quiet, [&](Sketch& sketch, const Place& place) {
        look(sketch);
        if (kept_) kept_->push_back({std::move(sketch), std::string{place.file}, place.line});
    });
}

void DataArguments::read(const TakeSketch& take) {
    std::size_t count = 0;
    std::size_t unmoved = 0;
    const TakeSketch take_counted = [&](Sketch& sketch, const Place& place) {
        ++count;
        if (sketch.placement.frame != options.view.frame && find_flaw(sketch) != Flaw::not_finite)
            ++unmoved;
        take(sketch, place);
    };
    if (kept_) {
        for (Kept& kept : *kept_) take_counted(kept.sketch, {kept.file, kept.line});
    } else {
        read_sketches(files_, options, take_counted);
    }
    if (count == 0) tell("the input holds no sketches");
    if (unmoved > 0) {
        tell(fmt::format("sketches left as they are, having no {} coordinates: {}",
                         name_of(options.view.frame), unmoved));
    }
}

bool DataArguments::is_live() const {
    return std::ranges::any_of(files_, [](const InputFile& file) {
        return file.folder.empty() && !fs::is_regular_file(file.path);
    });
}

bool DataArguments::has_logs() const {
    return std::ranges::any_of(files_,
                               [](const InputFile& file) { return file.session.has_value(); });
}

std::string DataArguments::short_name(std::string_view file) const {
    for (const std::string& input : inputs_) {
        if (file.starts_with(input))
            return without_private_folders(input).append(file.substr(input.size()));
    }
    return std::string{file};
}

void require_finite(const Sketch& sketch, const Place& place) try {
    airglyph::require_finite(sketch);
} catch (const Error& error) {
    fail("{}: {}", place.text(), error.what());
}

}  // namespace airglyph::cli
