#include <memory>

#include "cli/data_arguments.h"
#include "cli/subcommands.h"
#include "core/analysis/inspect/inspection.h"
#include "core/system/output.h"

namespace airglyph::cli {
namespace {

struct Arguments {
    DataArguments data;
    fs::path report;
};

void inspect(Arguments& arguments, const std::string& command_line) {
    Inspection inspection;
    arguments.data.options.on_session = [&](const SessionOutline& session) {
        SessionOutline& kept = inspection.sessions.emplace_back(session);
        kept.path = arguments.data.short_name(kept.path);
        for (DamagedRecord& each : kept.damage) each.file = arguments.data.short_name(each.file);
    };
    arguments.data.check(arguments.report);
    arguments.data.read([&](Sketch& sketch, const Place& place) {
        const std::string id{trial_id(sketch)};
        inspection.names.push_back(id.empty() ? arguments.data.short_name(place.text()) : id);
        inspection.sketches.push_back(std::move(sketch));
    });
    find_problems(inspection);
    write_whole(arguments.data.output, inspection_text(inspection));
    if (!arguments.report.empty())
        write_whole(arguments.report, inspection_page(inspection, command_line));
}

}  // namespace

void add_inspect(Command& root) {
    const auto arguments = std::make_shared<Arguments>();
    Command command =
        root.subcommand("inspect", "Say what a dataset holds, and what looks wrong in it",
                        "Example:\n"
                        "  airglyph inspect sessions --report sessions.html");
    arguments->data.declare(command, "Where to write the tables");
    command.path("--report", arguments->report, "FILE.html",
                 "Also write a page that shows every sketch");
    command.on_run([arguments, line = root.command_line()] { inspect(*arguments, line); });
}

}  // namespace airglyph::cli
