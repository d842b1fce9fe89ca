#include "cli/app_commands.h"

#include "cli/console.h"
#include "cli/subcommands.h"
#include "vr_app/desktop/desktop.h"
#include "vr_app/xr/headset.h"

namespace airglyph::cli {
namespace {

std::unique_ptr<FrontEnd> open_best_front_end() {
    try {
        auto headset = open_headset({.notify = tell});
        tell("drawing in the headset");
        return headset;
    } catch (const Error& error) {
        tell(fmt::format("not drawing in a headset: {}", error.what()));
    }
    try {
        auto desktop = open_desktop();
        tell("drawing in a window, with the mouse");
        return desktop;
    } catch (const Error& error) {
        tell(fmt::format("not drawing in a window: {}", error.what()));
    }
    return nullptr;
}

void do_what_is_possible() {
    {
        StopWatchdog watchdog;
        if (const auto front_end = open_best_front_end()) {
            draw_with_defaults(*front_end, watchdog);
            return;
        }
    }
    tell("running the demo instead");
    run_demo(kDemoPicture);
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
