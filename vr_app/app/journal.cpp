#include "vr_app/app/journal.h"

#include <utility>

#include "core/session/attempt_sketch.h"
#include "core/session/session_log.h"

namespace airglyph {

void Journal::add(Record record) {
    worker_.post([this, edition = library_.edition(), record = std::move(record)]() mutable {
        Entry& entry = backlog_.emplace_back();
        auto* attempt = std::get_if<Attempt>(&record);
        if (attempt != nullptr && attempt->status == AttemptStatus::confirmed) {
            Receipt& receipt =
                entry.receipt.emplace(Receipt{to_sketch(attempt->strokes), attempt->step});
            const std::vector<Opinion> opinions = edition.get()->ask(receipt.sketch, 1);
            for (const Opinion& each : opinions)
                receipt.answers.emplace(each.judge, verdict_of(each.answer));
            receipt.verdict =
                verdict_of(opinions.empty() ? Answer{.reason = "there are no templates"}
                                            : opinions.front().answer);
            attempt->answers = receipt.answers;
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
