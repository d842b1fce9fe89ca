#pragma once

#include "cli/command.h"
#include "core/system/path.h"

// Each adds one subcommand to the program's root command.
namespace airglyph::cli {

void add_convert(Command& root);
void add_evaluate(Command& root);
void add_features(Command& root);
void add_inspect(Command& root);
void add_recognize(Command& root);

/// Adds those that need graphics, and what to do without a subcommand. A build without graphics
/// has its own version.
void add_app_commands(Command& root);

// Those that need graphics.
void add_collect(Command& root);
void add_demo(Command& root);
void add_doctor(Command& root);
void add_draw(Command& root);

inline constexpr const char* kDemoPicture = "airglyph-demo.png";
void run_demo(const fs::path& picture);

}  // namespace airglyph::cli
