#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "core/base/error.h"

namespace airglyph {

/// Makes Ctrl+C a request to stop, and sees that it is met: if the program is still running a few
/// seconds later, stuck in a frozen runtime, say, this ends it.
class StopWatchdog {
public:
    explicit StopWatchdog(Notify notify);

    /// What must be done before such an end; nothing if empty. It runs on another thread, and
    /// fails by throwing.
    void set_last_duty(std::function<void()> duty);

private:
    void watch(const std::stop_token& stop);

    Notify notify_;
    std::mutex mutex_;
    std::condition_variable_any never_;  // Waiting on it is a sleep that a stop token ends.
    std::function<void()> duty_;
    std::jthread thread_;
};

}  // namespace airglyph
