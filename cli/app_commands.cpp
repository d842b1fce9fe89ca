
#include "cli/console.h"
#include "cli/subcommands.h"
#include "core/system/platform.h"
#include "vr_app/desktop/desktop.h"
#include "vr_app/run/drawing_session.h"
#include "vr_app/xr/headset.h"

namespace airglyph::cli {
namespace {

/// Adds to `failures` why each better one would not open.
std::unique_ptr<FrontEnd> open_best_front_end(std::string& failures) {
    const auto pass_over = [&](std::string_view place, const Error& error) {
        tell(fmt::format("not drawing in {}: {}", place, error.what()));
        failures += fmt::format("\n\nIn {}: {}.", place, error.what());
    };
    try {
        auto headset = open_headset({.notify = tell});
        tell("drawing in the headset");
        return headset;
    } catch (const Error& error) {
        pass_over("a headset", error);
    }
    try {
        auto desktop = open_desktop();
        tell("drawing in a window, with the mouse");
        return desktop;
    } catch (const Error& error) {
        pass_over("a window", error);
    }
    return nullptr;
}

/// Returns why it could not, if so.
std::optional<std::string> try_to_draw() {
    StopWatchdog watchdog{tell};
    std::string failures;
    const auto front_end = open_best_front_end(failures);
    if (!front_end) return failures;
    DrawingSession{{}, tell}.run({watchdog, *front_end, {}, {tell, answer_printer(true)}});
    return std::nullopt;
}

void draw_after_double_click(const fs::path& folder) try {
    fs::create_directories(folder);
    fs::current_path(folder);
    tell(fmt::format("your sketches are kept in {}", folder.string()));
    if (const auto failures = try_to_draw()) fail("There is nowhere to draw.{}", *failures);
} catch (const std::exception& error) {
    platform::show_failure(error.what());
    throw;
}

void do_what_is_possible() {
    if (const auto home = platform::home_if_double_clicked()) {
        draw_after_double_click(*home / "airglyph");
    } else if (try_to_draw()) {
        tell("running the demo instead");
        run_demo(kDemoPicture);
    }
}

}  // namespace

void add_app_commands(Command& root) {
    add_draw(root);
    add_collect(root);
    add_demo(root);
    add_doctor(root);
    root.on_run_alone(do_what_is_possible,
                      "With no subcommand: draw in the headset, or else in a window, or else run "
                      "the demo.");
}

}  // namespace airglyph::cli
