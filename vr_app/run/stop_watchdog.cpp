#include "vr_app/run/stop_watchdog.h"

#include <chrono>
#include <cstdlib>
#include <utility>

#include "core/system/platform.h"

namespace airglyph {

StopWatchdog::StopWatchdog(Notify notify)
    : notify_{std::move(notify)}, thread_{[this](const std::stop_token& stop) { watch(stop); }} {
    platform::begin_live_session();
}

void StopWatchdog::set_last_duty(std::function<void()> duty) {
    const std::scoped_lock lock{mutex_};
    duty_ = std::move(duty);
}

void StopWatchdog::watch(const std::stop_token& stop) {
    using namespace std::chrono_literals;
    std::unique_lock lock{mutex_};
    const auto sleep = [&](auto duration) {
        never_.wait_for(lock, stop, duration, [] { return false; });
    };
    while (!stop.stop_requested() && !platform::stop_requested()) sleep(200ms);
    sleep(4s);
    if (stop.stop_requested()) return;

    try {
        if (duty_) duty_();
    } catch (const std::exception& error) {
        notify_(error.what());
        std::_Exit(1);
    }
    notify_("stopping was taking too long, so it was cut short; all that was drawn is in the log");
    std::_Exit(0);
}

}  // namespace airglyph
