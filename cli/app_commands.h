#pragma once

#include <filesystem>

#include "cli/command.h"
#include "cli/stop_watchdog.h"
#include "vr_app/front_end.h"

// The subcommands that need graphics.
namespace airglyph::cli {

void add_collect(Command& root);
void add_demo(Command& root);
void add_doctor(Command& root);
void add_draw(Command& root);

/// `draw` with no options, on a front end that is open.
void draw_with_defaults(FrontEnd& front_end, StopWatchdog& watchdog);

inline constexpr const char* kDemoPicture = "airglyph-demo.png";
void run_demo(const std::filesystem::path& picture);

}  // namespace airglyph::cli
