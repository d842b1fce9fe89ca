#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace airglyph {

/// Runs tasks in order on a thread of its own, so that no frame waits for them. It finishes them
/// before it goes, so declare it after all that they use.
class Worker {
public:
    Worker();

    /// The task must not throw. One that holds at most two pointers is posted without allocating.
    void post(std::function<void()> task);

    /// Returns when every posted task has run.
    void wait();

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<std::function<void()>> waiting_;
    std::vector<std::function<void()>> running_;
    std::jthread thread_;
};

}  // namespace airglyph
