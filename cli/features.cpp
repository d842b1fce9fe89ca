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
    FeatureTable table;
};

void write_features(Arguments& arguments) {
    arguments.data.check();
    Output output{arguments.data.output};
    FeatureTable& table = arguments.table;
    if (table.options.smooth_seconds > 0 &&
        table.options.smooth_seconds < FeatureOptions::kLeastSmoothing)
        fail_usage("--smooth takes from 0.001 to 1 seconds, or 0 for none");
    if (table.per != FeatureRow::point)
        arguments.data.preview([&](const Sketch& sketch) { table.meta.include(sketch); });

    // Rows of points are written as they come, so the first sketch must tell which columns they
    // need.
    bool has_header = false;
    const auto write_header = [&](const Sketch& first) {
        if (std::exchange(has_header, true)) return;
        const bool of_trials = arguments.data.has_logs() || is_from_session(first);
        if (table.per == FeatureRow::point) {
            table.says_smoothing = of_trials || is_tracked(first);
            for (const char* name : {"id", "condition"}) {
                if (of_trials || !meta_value(first, name).empty())
                    table.meta.include({.meta = {{name}}});
            }
        }
        output.write(table.header());
    };

    std::atomic<std::size_t> mended = 0;
    const auto append_rows = [&](std::string& out, std::size_t number, const Sketch& sketch) {
        const std::vector<StrokeFeatures> strokes = extract_features(sketch, table.options);
        for (const StrokeFeatures& stroke : strokes) mended += stroke.mended_times;
        table.append(out, number, sketch, strokes);
    };
    ParallelWriter writer{output, append_rows};
    std::size_t untimed = 0;
    std::size_t tracked = 0;
    writer.write_all([&] {
        arguments.data.read([&](Sketch& sketch, const Place& place) {
            write_header(sketch);
            require_finite(sketch, place);
            if (count_strokes(sketch) == 0) {
                tell(fmt::format("{}: {}, so it has no rows", place.text(), describe(Flaw::empty)));
            } else if (!sketch.timed) {
                ++untimed;
            }
            if (is_tracked(sketch)) ++tracked;
            writer.add(std::move(sketch));
        });
    });
    write_header({});
    output.commit();

    if (mended > 0) tell(fmt::format("repeated or backward times mended: {}", mended.load()));
    if (tracked > 0 && table.options.smooth_seconds != 0)
        tell(
            fmt::format("sketches freed of tracking noise and of rests at their ends: {}; --smooth "
                        "0 gives raw values",
                        tracked));
    if (untimed > 0 && table.options.smooth_seconds > 0)
        tell(fmt::format("sketches left unsmoothed, as they have no times: {}", untimed));
}

}  // namespace

void add_features(Command& root) {
    const auto arguments = std::make_shared<Arguments>();
    Command command =
        root.subcommand("features", "Write the fifteen stroke features of every point, as CSV",
                        "Examples:\n"
                        "  airglyph features sessions -o features.csv\n"
                        "  airglyph features --per sketch sketches.jsonl");
    arguments->data.declare(command, "Where to write the CSV");
    command.choice("--per", {"point", "stroke", "sketch"}, arguments->table.per,
                   "What one row stands for");
    command.count("--resample", arguments->table.options.resample, {2, FeatureOptions::kMostPoints},
                  "Resample each stroke to this many points, evenly along its length");
    command.number(
        "--smooth", arguments->table.options.smooth_seconds, {0, 1},
        "Smooth with a Gaussian of this deviation in seconds; 0 also keeps tracking noise in");
    command.flag("--literal-arctangent", arguments->table.options.literal_arctangent,
                 "Take turning angles as the paper writes them, which folds turns past 90°");
    command.on_run([arguments] { write_features(*arguments); });
}

}  // namespace airglyph::cli
