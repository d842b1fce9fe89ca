#include "core/system/worker.h"

#include <utility>

namespace airglyph {

Worker::Worker() {
    waiting_.reserve(64);
    running_.reserve(64);
    thread_ = std::thread{[this] { work(); }};
}

Worker::~Worker() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Worker::post(std::function<void()> task) {
    {
        const std::scoped_lock lock{mutex_};
        waiting_.push_back(std::move(task));
    }
    changed_.notify_all();
}

void Worker::wait() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return waiting_.empty() && running_.empty(); });
}

void Worker::work() {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
        if (waiting_.empty()) return;
        running_.swap(waiting_);
        lock.unlock();
        for (std::function<void()>& task : running_) std::exchange(task, nullptr)();
        lock.lock();
        running_.clear();
        changed_.notify_all();
    }
}

}  // namespace airglyph
