#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "core/base/ownership.h"

namespace airglyph {

/// Runs tasks in order on a thread of its own, so that no frame waits for them.
class Worker : Immovable {
public:
    Worker();

    /// Finishes the tasks first. Declare a Worker after all that they use.
    ~Worker();

    /// The task must not throw. One that holds at most two pointers is posted without allocating.
    void post(std::function<void()> task);

    /// Returns when every posted task has run.
    void wait();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::function<void()>> waiting_;
    std::vector<std::function<void()>> running_;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace airglyph
