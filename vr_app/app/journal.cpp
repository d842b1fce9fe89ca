#include "vr_app/app/journal.h"

#include <utility>

#include "core/session/attempt_sketch.h"
#include "core/session/session_log.h"

namespace airglyph {

Journal::Journal(Store store, const Library& library, SessionName session, std::size_t last_attempt)
    : store_{std::move(store)},
      library_{library},
      session_{std::move(session)},
      last_attempt_{last_attempt} {}

void Journal::add(Record record) {
    if (auto* attempt = std::get_if<Attempt>(&record)) attempt->number = ++last_attempt_;
    writer_.post([this, edition = library_.edition(), record = std::move(record)]() mutable {
        write({record});
        auto* attempt = std::get_if<Attempt>(&record);
        if (attempt == nullptr || attempt->status != AttemptStatus::confirmed) return;
        answerer_.post(
            [this, edition, confirmed = std::move(*attempt)] { answer(confirmed, edition); });
    });
}

void Journal::answer(const Attempt& attempt, const Library::Edition& edition) {
    Receipt receipt{
        .id = attempt.task ? session_.trial(attempt.task->step) : session_.attempt(attempt.number),
        .step = attempt.step,
        .verdict = {.reason = "there are no templates"}};
    try {
        receipt.sketch = to_sketch(attempt.strokes);
        for (const Opinion& each : edition.get()->ask(receipt.sketch, 1)) {
            if (receipt.answers.empty()) receipt.verdict = verdict_of(each.answer);
            receipt.answers.emplace(each.judge, verdict_of(each.answer));
        }
    } catch (const std::exception& error) {
        receipt.verdict = {.reason = error.what()};
    }
    // Storing this also checks that the log still holds the attempt.
    Entry entry{AttemptAnswers{session_.tag, attempt.number, receipt.answers}, std::move(receipt)};
    writer_.post([this, entry = std::move(entry)] { write(entry); });
}

void Journal::write(Entry entry) {
    backlog_.push_back(std::move(entry));
    write_backlog();
}

void Journal::wait() {
    for (Worker* worker : {&writer_, &answerer_, &writer_}) worker->wait();
}

void Journal::retry() {
    writer_.post([this] { write_backlog(); });
}

void Journal::write_backlog() try {
    for (; !backlog_.empty(); backlog_.pop_front()) {
        Entry& entry = backlog_.front();
        store_(to_log_line(entry.record));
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
    for (const Entry& entry : backlog_) unsaved += to_log_line(entry.record);
    return unsaved;
}

}  // namespace airglyph
