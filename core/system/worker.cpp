#include "core/system/worker.h"

#include <utility>

namespace airglyph {

Worker::Worker() {
    waiting_.reserve(64);
    running_.reserve(64);
    thread_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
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

void Worker::work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
        running_.swap(waiting_);
        lock.unlock();
        for (std::function<void()>& task : running_) std::exchange(task, nullptr)();
        lock.lock();
        running_.clear();
        changed_.notify_all();
    }
}

}  // namespace airglyph
