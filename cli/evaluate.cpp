#include <algorithm>
#include <memory>

#include "cli/console.h"
#include "cli/data_arguments.h"
#include "cli/recognizer_arguments.h"
#include "cli/subcommands.h"
#include "core/analysis/evaluate/breakdown.h"
#include "core/analysis/evaluate/reports.h"
#include "core/recognizers/registry.h"
#include "core/system/output.h"
#include "core/system/platform.h"

namespace airglyph::cli {
namespace {

struct Arguments {
    DataArguments data;
    EvaluationOptions options{.matching = {.quick_search = true}};
    std::vector<std::string> recognizers;
    std::optional<std::size_t> seed;
    std::vector<std::string> by;
    bool pair_as_paper = false;
    fs::path report;
    std::string format = "table";
};

void show_progress(double share) {
    constexpr std::size_t kWidth = 40;
    const std::string bar(static_cast<std::size_t>(share * kWidth), '#');
    fmt::print(stderr, "\r{}",
               share < 1 ? fmt::format("[{:{}}] {:3.0f}%", bar, kWidth, 100 * share)
                         : std::string(kWidth + 7, ' ') + '\r');
}

void run_evaluation(Arguments& arguments, const std::string& command_line) {
    EvaluationOptions& options = arguments.options;
    options.seed = static_cast<std::uint32_t>(arguments.seed.value_or(1));
    if (arguments.recognizers.empty()) arguments.recognizers = {"field", "n-protractor"};
    for (const std::string& name : arguments.recognizers) {
        if (std::ranges::count(options.recognizers, name) == 0) options.recognizers.push_back(name);
    }
    if (platform::is_terminal(stderr)) options.on_progress = show_progress;

    arguments.data.check(arguments.report);
    std::vector<Sketch> sketches;
    arguments.data.read(
        [&](Sketch& sketch, const Place&) { sketches.push_back(std::move(sketch)); });
    for (const std::string& fact : arguments.by) {
        if (!any_has(sketches, fact)) fail("no sketch has \"{}\" in its meta", fact);
    }
    const Evaluation evaluation = evaluate(std::move(sketches), options);
    for (const std::string& note : evaluation.notes) tell(note);

    Factors factors = choose_factors(evaluation, arguments.by);
    factors.pair_over_template_counts = arguments.pair_as_paper;
    std::string text;
    if (arguments.format == "table") {
        text = evaluation_overview(evaluation) + '\n';
        for (const Table& table : evaluation_tables(evaluation, factors))
            text += '\n' + table.to_text();
    } else {
        text = evaluation_lines(evaluation);
    }
    write_whole(arguments.data.output, text);
    if (!arguments.report.empty())
        write_whole(arguments.report, evaluation_page(evaluation, factors, command_line));
}

}  // namespace

void add_evaluate(Command& root) {
    const auto arguments = std::make_shared<Arguments>();
    Command command = root.subcommand(
        "evaluate", "Measure how well recognisers do on a labelled dataset",
        "Examples:\n"
        "  airglyph evaluate sessions --report evaluation.html\n"
        "  airglyph evaluate mmg --protocol new-person --recognizer field --recognizer q");
    arguments->data.declare(command, "Where to write the results");
    command.choice("--protocol", {"random-100", "new-person"}, arguments->options.protocol,
                   "Templates from the same person, or from others");
    command.choices("--recognizer", arguments->recognizers, recognizer_names(),
                    "May be repeated (default: field and n-protractor)");
    declare_matching(command, arguments->options.matching);
    command.count("--seed", arguments->seed, {0, 4'294'967'295}, "Chooses the trials (default: 1)");
    command.text("--group-by", arguments->options.group_by, "FIELD",
                 "The meta field that splits a person's sketches in random-100, or none (default: "
                 "speed or condition)");
    command.texts("--by", arguments->by, "FIELD",
                  "A meta field to give accuracy by, and to test; a study's conditions always are");
    command.flag("--pair-as-paper", arguments->pair_as_paper,
                 "Only to compare with the $N-Protractor paper: test fields over template counts, "
                 "not people");
    command.path("--report", arguments->report, "FILE.html",
                 "Also write a page with curves and misread sketches");
    command.choice("--format", {"table", "jsonl"}, arguments->format, "For people or for programs");
    command.on_run([arguments, line = root.command_line()] { run_evaluation(*arguments, line); });
}

}  // namespace airglyph::cli
