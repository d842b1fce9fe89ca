#include <memory>

#include "cli/console.h"
#include "cli/data_arguments.h"
#include "cli/subcommands.h"
#include "core/base/text.h"
#include "core/formats/format.h"

namespace airglyph::cli {
namespace {

void convert(DataArguments& data) {
    if (data.options.view.pen_up && !lower_case(data.output.string()).ends_with(".csv"))
        fail_usage("--pen-up needs a .csv output; in a sketch file the path would pass for ink");
    data.check();
    const auto exporter = make_exporter(data.output);
    if (!exporter)
        fail_usage(fmt::format("the output's extension chooses its format, and must be {}",
                               written_extensions()));
    if (exporter->needs_preview())
        data.preview([&](const Sketch& sketch) { exporter->preview(sketch); });
    std::size_t count = 0;
    data.read([&](const Sketch& sketch, const Place& place) {
        require_finite(sketch, place);
        exporter->add(sketch);
        ++count;
    });
    exporter->finish();
    tell(fmt::format("sketches written: {}", count));
}

}  // namespace

void add_convert(Command& root) {
    const auto data = std::make_shared<DataArguments>();
    Command command = root.subcommand("convert", "Write sessions or sketches in another format",
                                      "Examples:\n"
                                      "  airglyph convert sessions -o sketches.jsonl\n"
                                      "  airglyph convert sessions --plane world -o points.csv");
    data->declare(command, fmt::format("A {} file, or a new FOLDER/ for one $N XML file a sketch",
                                       written_extensions()));
    command.flag("--head", data->options.view.head,
                 "Of sessions, add the head's motion, which can identify a person");
    command.flag("--trigger", data->options.view.pressure,
                 "Of sessions, add the trigger's pressure at each point");
    command.flag("--pen-up", data->options.view.pen_up,
                 "Of sessions, add the pen's path between strokes");
    command.on_run([data] { convert(*data); });
}

}  // namespace airglyph::cli
