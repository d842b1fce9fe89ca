#pragma once

#include <functional>
#include <memory>
#include <string>

#include "cli/stop_watchdog.h"
#include "core/system/append_file.h"
#include "vr_app/app/app.h"

namespace airglyph::cli {

struct LiveSession {
    StopWatchdog& watchdog;
    FrontEnd& front_end;
    Library& library;
    const SessionHeader& header;
    AppendFile& log;
    std::size_t last_attempt;                      ///< The number of the last one in the log.
    std::filesystem::path record;                  ///< Where to record the input; nowhere if empty.
    std::function<void(const Receipt&)> on_saved;  ///< Called off the frame's thread.
};

using MakeActivity = std::function<std::unique_ptr<Activity>(Journal&)>;

/// Prints a saved sketch's answer at once, as a row of a table or as JSON.
void print_receipt(const Receipt& receipt, std::string_view drawn, bool as_table, bool is_first);

/// Runs the app until its input ends or it is asked to stop. However that happens, all that was
/// drawn is stored first; if the log will not take it, the Error says where it went instead.
void run_session(const LiveSession& session, const MakeActivity& make_activity);

}  // namespace airglyph::cli
