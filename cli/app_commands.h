#pragma once

#include <filesystem>

#include "cli/command.h"

// The subcommands that need graphics.
namespace airglyph::cli {

void add_collect(Command& root);
void add_demo(Command& root);
void add_doctor(Command& root);
void add_draw(Command& root);

inline constexpr const char* kDemoPicture = "airglyph-demo.png";
void run_demo(const std::filesystem::path& picture);

}  // namespace airglyph::cli
