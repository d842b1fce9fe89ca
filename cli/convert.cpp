#include <memory>

#include "cli/console.h"
#include "cli/data_arguments.h"
#include "cli/subcommands.h"
#include "core/files/output.h"
#include "core/formats/points_csv.h"
#include "core/formats/sketch_jsonl.h"
#include "core/text.h"

namespace airglyph::cli {
namespace {

void convert(DataArguments& data) {
    const std::string extension =
        data.output == "-" ? ".jsonl"
                           : lower_case(std::filesystem::path{data.output}.extension().string());
    const bool as_csv = extension == ".csv";
    if (!as_csv && extension != ".jsonl") {
        fail_usage("the output's extension chooses its format, and must be .jsonl or .csv");
    }
    if (data.options.view.pen_up && !as_csv) {
        fail_usage("--pen-up needs a .csv output; in a sketch file the path would pass for ink");
    }
    data.check();
    Output output{data.output};
    PointsTable table;
    if (as_csv) {
        data.preview([&](const Sketch& sketch) { table.include(sketch); });
        output.write(table.header());
    }
    std::size_t count = 0;
    std::string text;
    data.read([&](const Sketch& sketch, const Place& place) {
        require_finite(sketch, place);
        text.clear();
        if (as_csv) {
            table.append_rows(text, count, sketch);
        } else {
            append_sketch_line(text, sketch);
        }
        output.write(text);
        ++count;
    });
    output.commit();
    tell(fmt::format("sketches written: {}", count));
}

}  // namespace

void add_convert(Command& root) {
    const auto data = std::make_shared<DataArguments>();
    Command command = root.subcommand("convert", "Export sessions or sketches as one file",
                                      "Examples:\n"
                                      "  airglyph convert sessions -o sketches.jsonl\n"
                                      "  airglyph convert sessions --plane world -o points.csv");
    data->declare(command, "The .jsonl or .csv file to write");
    command.flag("--head", data->options.view.head,
                 "Of sessions, add the head's motion, which can identify a person");
    command.flag("--pen-up", data->options.view.pen_up,
                 "Of sessions, add the pen's path between strokes");
    command.on_run([data] { convert(*data); });
}

}  // namespace airglyph::cli
