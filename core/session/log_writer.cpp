#include "core/session/log_writer.h"

#include <utility>

#include "core/session/attempt_sketch.h"
#include "core/session/live_answers.h"
#include "core/session/session_log.h"

namespace airglyph {

LogWriter::LogWriter(Store store, const TemplateStore& templates, SessionName session,
                     std::size_t last_attempt)
    : store_{std::move(store)},
      templates_{templates},
      session_{std::move(session)},
      last_attempt_{last_attempt} {}

void LogWriter::add(Record record) {
    if (auto* attempt = std::get_if<Attempt>(&record)) attempt->number = ++last_attempt_;
    writer_.post([this, recognizers = templates_.snapshot(), record = std::move(record)]() mutable {
        write({record});
        auto* attempt = std::get_if<Attempt>(&record);
        if (attempt == nullptr || attempt->status != AttemptStatus::confirmed) return;
        answerer_.post([this, recognizers, confirmed = std::move(*attempt)] {
            recognize(confirmed, *recognizers);
        });
    });
}

void LogWriter::recognize(const Attempt& attempt, const RecognizerSet& recognizers) {
    SavedAttempt saved{
        .id = attempt.task ? session_.trial(attempt.task->step) : session_.attempt(attempt.number),
        .step = attempt.step,
        .answer = {.reason = "there are no templates"}};
    try {
        saved.sketch = to_sketch(attempt.strokes);
        for (const TimedAnswer& each : live_answers(recognizers, saved.sketch, 1)) {
            if (saved.answers.empty()) saved.answer = record_of(each.answer);
            saved.answers.emplace(recognizers.names()[saved.answers.size()],
                                  record_of(each.answer));
        }
    } catch (const std::exception& error) {
        saved.answer = {.reason = error.what()};
    }
    // Storing this also checks that the log still holds the attempt.
    Entry entry{AttemptAnswers{session_.tag, attempt.number, saved.answers}, std::move(saved)};
    writer_.post([this, entry = std::move(entry)] { write(entry); });
}

void LogWriter::write(Entry entry) {
    backlog_.push_back(std::move(entry));
    write_backlog();
}

void LogWriter::wait() {
    for (Worker* worker : {&writer_, &answerer_, &writer_}) worker->wait();
}

void LogWriter::retry_if_due(Time now) {
    if (now < next_retry_ || !problem()) return;
    next_retry_ = now + 1s;
    writer_.post([this] { write_backlog(); });
}

void LogWriter::write_backlog() try {
    for (; !backlog_.empty(); backlog_.pop_front()) {
        Entry& entry = backlog_.front();
        store_(to_log_line(entry.record));
        const std::scoped_lock lock{mutex_};
        if (entry.saved) saved_.push_back(std::move(*entry.saved));
        if (backlog_.size() == 1) problem_.reset();
    }
} catch (const std::exception& error) {
    const std::scoped_lock lock{mutex_};
    problem_ = error.what();
}

std::vector<SavedAttempt> LogWriter::take_saved() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(saved_, {});
}

std::optional<std::string> LogWriter::problem() const {
    const std::scoped_lock lock{mutex_};
    return problem_;
}

std::string LogWriter::close() {
    writer_.post([this] { write_backlog(); });
    wait();
    std::string unsaved;
    for (const Entry& entry : backlog_) unsaved += to_log_line(entry.record);
    return unsaved;
}

}  // namespace airglyph
