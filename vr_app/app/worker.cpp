#include "vr_app/app/worker.h"

#include <utility>

namespace airglyph {

Worker::Worker() : thread_{[this] { work(); }} {}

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
        tasks_.push_back(std::move(task));
    }
    changed_.notify_all();
}

void Worker::wait() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return tasks_.empty(); });
}

void Worker::work() {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !tasks_.empty(); });
        if (tasks_.empty()) return;
        {
            const std::function<void()> task = std::move(tasks_.front());
            lock.unlock();
            task();
        }
        lock.lock();
        tasks_.pop_front();
        changed_.notify_all();
    }
}

}  // namespace airglyph
