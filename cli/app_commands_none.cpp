#include "cli/subcommands.h"

namespace airglyph::cli {

void add_app_commands(Command& root) {
    root.on_run_alone([] { fail_usage("a subcommand is required"); },
                      "This build has no graphics, so it cannot draw.");
}

}  // namespace airglyph::cli
