#include "vr_app/app/journal.h"

#include <utility>

#include "core/session/attempt_sketch.h"
#include "core/session/session_log.h"

namespace airglyph {

void Journal::add(Record record) {
    worker_.post([this, record = std::move(record)]() mutable {
        Entry& entry = backlog_.emplace_back();
        auto* attempt = std::get_if<Attempt>(&record);
        if (attempt != nullptr && attempt->status == AttemptStatus::confirmed) {
            Sketch sketch = to_sketch(attempt->strokes);
            attempt->answers = judges_.verdicts(sketch);
            entry.receipt = {std::move(sketch), attempt->step,
                             Verdict{.reason = "there are no templates"}, attempt->answers};
            if (!attempt->answers.empty())
                entry.receipt->verdict = attempt->answers.at(std::string{judges_.name(0)});
        }
        entry.line = to_log_line(record);
        write_backlog();
    });
}

void Journal::retry() {
    worker_.post([this] { write_backlog(); });
}

void Journal::write_backlog() try {
    for (; !backlog_.empty(); backlog_.pop_front()) {
        Entry& entry = backlog_.front();
        store_(entry.line);
        const std::scoped_lock lock{mutex_};
        if (entry.receipt) receipts_.push_back(std::move(*entry.receipt));
        if (backlog_.size() == 1) problem_.reset();
    }
} catch (const std::exception& error) {
    const std::scoped_lock lock{mutex_};
    problem_ = error.what();
}

std::vector<Receipt> Journal::take_receipts() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(receipts_, {});
}

std::optional<std::string> Journal::problem() const {
    const std::scoped_lock lock{mutex_};
    return problem_;
}

std::string Journal::close() {
    retry();
    wait();
    std::string unsaved;
    for (const Entry& entry : backlog_) unsaved += entry.line;
    return unsaved;
}

}  // namespace airglyph
