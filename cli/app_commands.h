#pragma once

#include "cli/command.h"
#include "core/system/path.h"

// The subcommands that need graphics.
namespace airglyph::cli {

void add_collect(Command& root);
void add_demo(Command& root);
void add_doctor(Command& root);
void add_draw(Command& root);

inline constexpr const char* kDemoPicture = "airglyph-demo.png";
void run_demo(const fs::path& picture);

}  // namespace airglyph::cli
