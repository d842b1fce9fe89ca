#include "core/features/features.h"

#include <memory>

#include "cli/console.h"
#include "cli/data_arguments.h"
#include "cli/subcommands.h"
#include "core/files/output.h"
#include "core/formats/features_csv.h"

namespace airglyph::cli {
namespace {

struct Arguments {
    DataArguments data;
    FeatureOptions options;
};

void write_features(Arguments& arguments) {
    arguments.data.check();
    Output output{arguments.data.output};
    output.write(point_features_header());

    std::size_t number = 0;
    std::size_t mended = 0;
    std::size_t untimed = 0;
    std::vector<StrokeFeatures> strokes;
    std::string rows;
    arguments.data.read([&](const Sketch& sketch, const LineReader& lines) {
        require_finite(sketch, lines);
        if (count_strokes(sketch) == 0) {
            tell(fmt::format("{}: {}, so it has no rows", lines.place(), describe(Flaw::empty)));
        } else if (!sketch.timed) {
            ++untimed;
        }
        strokes.clear();
        for (const Stroke& stroke : sketch.strokes) {
            strokes.push_back(extract_features(stroke, sketch.timed, arguments.options));
            mended += strokes.back().mended_times;
        }
        rows.clear();
        append_point_features(rows, number++, sketch, strokes);
        output.write(rows);
    });
    output.commit();

    if (mended > 0) tell(fmt::format("repeated or backward times mended: {}", mended));
    if (untimed > 0 && arguments.options.smooth_seconds) {
        tell(fmt::format("sketches left unsmoothed, as they have no times: {}", untimed));
    }
}

}  // namespace

void add_features(Command& root) {
    const auto arguments = std::make_shared<Arguments>();
    Command command =
        root.subcommand("features", "Write the fifteen stroke features of every point, as CSV",
                        "Examples:\n"
                        "  airglyph features sessions -o features.csv\n"
                        "  airglyph features --smooth 0.03 --resample 64 sketches.jsonl");
    arguments->data.declare(command, "Where to write the CSV");
    command.count("--resample", arguments->options.resample, {2, 100'000},
                  "Resample each stroke to this many points, evenly along its length");
    command.number("--smooth", arguments->options.smooth_seconds, {0.001, 1},
                   "Smooth first, with a Gaussian of this deviation in seconds; try 0.03");
    command.flag("--literal-arctangent", arguments->options.literal_arctangent,
                 "Take turning angles as the paper writes them, which folds turns past 90°");
    command.on_run([arguments] { write_features(*arguments); });
}

}  // namespace airglyph::cli
