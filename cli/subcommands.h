#pragma once

#include "cli/command.h"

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

}  // namespace airglyph::cli
