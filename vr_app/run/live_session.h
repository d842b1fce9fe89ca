#pragma once

#include <functional>
#include <memory>

#include "core/system/append_file.h"
#include "core/system/path.h"
#include "vr_app/app/app.h"
#include "vr_app/run/stop_watchdog.h"

namespace airglyph {

/// Where a session's input comes from, and who hears how it goes.
struct RunSetup {
    StopWatchdog& watchdog;
    FrontEnd& front_end;
    fs::path record;  ///< Where to record the input; nowhere if empty.
    Reports reports;  ///< Called off the frame's thread.
};

struct LiveSession {
    const TemplateStore& templates;
    const SessionHeader& header;
    AppendFile& log;
    std::size_t last_attempt;  ///< The number of the last one in the log.
    std::function<std::unique_ptr<Activity>(LogWriter&)> make_activity;
};

/// Runs the app until its input ends or it is asked to stop. However that happens, all that was
/// drawn is stored first; if the log will not take it, the Error says where it went instead.
void run_session(const LiveSession& session, const RunSetup& setup);

}  // namespace airglyph
