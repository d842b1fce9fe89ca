#include <ios>

#include "cli/subcommands.h"
#include "core/system/draft.h"
#include "core/system/platform.h"

int main(int argc, char** argv) {
    using namespace airglyph::cli;
    std::ios::sync_with_stdio(false);  // Otherwise standard input is read a byte at a time.
    airglyph::platform::on_interrupt(airglyph::discard_drafts);
    return run(airglyph::platform::start_program(argc, argv), [](Command& root) {
        add_app_commands(root);
        add_recognize(root);
        add_features(root);
        add_evaluate(root);
        add_inspect(root);
        add_convert(root);
    });
}
