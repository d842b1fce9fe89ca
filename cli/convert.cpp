#include <memory>

#include "cli/console.h"
#include "cli/data_arguments.h"
#include "cli/subcommands.h"
#include "core/files/output.h"
#include "core/formats/sketch_jsonl.h"

namespace airglyph::cli {
namespace {

void convert(DataArguments& data) {
    if (data.output != "-" && std::filesystem::path{data.output}.extension() != ".jsonl") {
        fail_usage("the output's extension chooses its format, and must be .jsonl");
    }
    data.check();
    Output output{data.output};
    std::size_t count = 0;
    std::string line;
    data.read([&](const Sketch& sketch, const LineReader& lines) {
        require_finite(sketch, lines);
        line.clear();
        append_sketch_line(line, sketch);
        output.write(line);
        ++count;
    });
    output.commit();
    tell(fmt::format("sketches written: {}", count));
}

}  // namespace

void add_convert(Command& root) {
    const auto data = std::make_shared<DataArguments>();
    Command command = root.subcommand("convert", "Export sessions as one file of sketches",
                                      "Example:\n"
                                      "  airglyph convert sessions -o sketches.jsonl");
    data->declare(command, "The .jsonl file to write");
    command.on_run([data] { convert(*data); });
}

}  // namespace airglyph::cli
