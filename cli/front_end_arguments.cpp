#include "cli/front_end_arguments.h"

#include "cli/console.h"
#include "vr_app/desktop/desktop.h"
#include "vr_app/input/recording.h"
#include "vr_app/xr/headset.h"

namespace airglyph::cli {

void FrontEndArguments::declare(Command& command) {
    command.flag("--desktop", desktop, "Draw in a window with the mouse, not in a headset");
    command.path("--replay", replay, "FILE", "Take the input from a recording, and show nothing");
    command.path("--record", record, "FILE", "Record the input to a new file, for --replay");
    command.flag("--no-mirror", no_mirror, "Do not show the headset's view in a window");
    command.choice("--space", {"auto", "stage", "local_floor", "local"}, space,
                   "The OpenXR space that poses are logged in");
    command.number("--sample-rate", sample_rate, {30, 1000}, "Poses a second (default: 120)");
    command.number("--sample-lag", sample_lag, {0, 40},
                   "Milliseconds in the past that poses are read at (default: 20)");
    command.exclude("--desktop",
                    {"--replay", "--no-mirror", "--space", "--sample-rate", "--sample-lag"});
    command.exclude("--replay", {"--no-mirror", "--space", "--sample-rate", "--sample-lag"});
}

std::unique_ptr<FrontEnd> FrontEndArguments::open() const {
    if (!replay.empty()) return std::make_unique<Replay>(replay, tell);
    if (desktop) return open_desktop();
    HeadsetOptions options{
        .space = space == "auto" ? "" : space, .mirror = !no_mirror, .notify = tell};
    options.sampling = {sample_rate.value_or(options.sampling.rate_hz),
                        sample_lag.value_or(options.sampling.lag_ms)};
    try {
        return open_headset(options);
    } catch (const Error& error) {
        fail("{}. To draw with the mouse instead, add --desktop.", error.what());
    }
}

}  // namespace airglyph::cli
