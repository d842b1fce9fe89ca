#include "core/features/features.h"

#include <atomic>
#include <memory>
#include <utility>

#include "cli/console.h"
#include "cli/data_arguments.h"
#include "cli/parallel_writer.h"
#include "cli/subcommands.h"
#include "core/formats/features_csv.h"
#include "core/system/output.h"

namespace airglyph::cli {
namespace {

struct Arguments {
    DataArguments data;
    FeatureOptions options;
    FeatureRow per = FeatureRow::point;
};

void write_features(Arguments& arguments) {
    arguments.data.check();
    Output output{arguments.data.output};
    const FeatureRow per = arguments.per;
    MetaColumns meta;
    if (per != FeatureRow::point)
        arguments.data.preview([&](const Sketch& sketch) { meta.include(sketch); });
    // Rows of points are written as they come, so the first sketch must tell whether there are ids.
    bool has_header = false;
    const auto write_header = [&](const Sketch& first) {
        if (std::exchange(has_header, true)) return;
        if (arguments.data.has_logs() || !trial_id(first).empty()) meta.include({.meta = {{"id"}}});
        output.write(features_header(per, meta));
    };

    std::atomic<std::size_t> mended = 0;
    const auto append_rows = [&](std::string& out, std::size_t number, const Sketch& sketch) {
        std::vector<StrokeFeatures> strokes;
        for (const Stroke& stroke : sketch.strokes) {
            strokes.push_back(extract_features(stroke, sketch.timed, arguments.options));
            mended += strokes.back().mended_times;
        }
        append_features(out, per, meta, number, sketch, strokes);
    };
    ParallelWriter writer{output, append_rows};
    std::size_t untimed = 0;
    writer.write_all([&] {
        arguments.data.read([&](Sketch& sketch, const Place& place) {
            write_header(sketch);
            require_finite(sketch, place);
            if (count_strokes(sketch) == 0) {
                tell(fmt::format("{}: {}, so it has no rows", place.text(), describe(Flaw::empty)));
            } else if (!sketch.timed) {
                ++untimed;
            }
            writer.add(std::move(sketch));
        });
    });
    write_header({});
    output.commit();

    if (mended > 0) tell(fmt::format("repeated or backward times mended: {}", mended.load()));
    if (untimed > 0 && arguments.options.smooth_seconds)
        tell(fmt::format("sketches left unsmoothed, as they have no times: {}", untimed));
}

}  // namespace

void add_features(Command& root) {
    const auto arguments = std::make_shared<Arguments>();
    Command command =
        root.subcommand("features", "Write the fifteen stroke features of every point, as CSV",
                        "Examples:\n"
                        "  airglyph features sessions -o features.csv\n"
                        "  airglyph features --smooth 0.03 --per sketch sketches.jsonl");
    arguments->data.declare(command, "Where to write the CSV");
    command.choice("--per", {"point", "stroke", "sketch"}, arguments->per,
                   "What one row stands for");
    command.count("--resample", arguments->options.resample, {2, FeatureOptions::kMostPoints},
                  "Resample each stroke to this many points, evenly along its length");
    command.number("--smooth", arguments->options.smooth_seconds,
                   {FeatureOptions::kLeastSmoothing, 1},
                   "Smooth first, with a Gaussian of this deviation in seconds; try 0.03");
    command.flag("--literal-arctangent", arguments->options.literal_arctangent,
                 "Take turning angles as the paper writes them, which folds turns past 90°");
    command.on_run([arguments] { write_features(*arguments); });
}

}  // namespace airglyph::cli
