#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace airglyph {

/// Runs tasks in order on a thread of its own, so that no frame waits for them.
class Worker {
public:
    Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Finishes the tasks first. Declare a Worker after all that they use.
    ~Worker();

    /// The task must not throw.
    void post(std::function<void()> task);

    /// Returns when every posted task has run.
    void wait();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> tasks_;  // The first may be running.
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace airglyph
