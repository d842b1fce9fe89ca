#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/recognizers/template_store.h"
#include "core/session/records.h"
#include "core/session/trial_id.h"
#include "core/system/worker.h"

namespace airglyph {

/// A confirmed attempt that is on the disk.
struct SavedAttempt {
    std::string id;
    Sketch sketch;
    std::optional<std::size_t> step;
    AnswerRecord answer;    ///< The default recogniser's.
    AnswerRecords answers;  ///< Every recogniser's.
};

/// Writes a session's records in order, on another thread. What cannot be written is kept, and
/// tried again.
class LogWriter {
public:
    /// Stores one line for good, or throws.
    using Store = std::function<void(std::string_view)>;

    /// `last_attempt` is the number of the last one that the log has already.
    LogWriter(Store store, const TemplateStore& templates, SessionName session = {},
              std::size_t last_attempt = 0);
    ~LogWriter() { wait(); }

    /// Numbers an attempt. Once a confirmed one is written, it is recognised by the templates of
    /// this moment, on a thread that no record waits for, and its answers are logged after it.
    void add(Record record);

    /// Call it every frame: once a second, it tries again to write what could not be.
    void retry_if_due(Time now);

    void wait();

    /// Those saved since the last call.
    [[nodiscard]] std::vector<SavedAttempt> take_saved();

    /// Whether the last write failed, and why.
    [[nodiscard]] std::optional<std::string> problem() const;

    /// Tries once more, then returns the lines that could not be stored.
    [[nodiscard]] std::string close();

private:
    struct Entry {
        Record record;
        std::optional<SavedAttempt> saved;
    };

    void write(Entry entry);
    void write_backlog();
    void recognize(const Attempt& attempt, const RecognizerSet& recognizers);

    Store store_;
    const TemplateStore& templates_;
    SessionName session_;
    std::size_t last_attempt_;
    Time next_retry_;
    std::deque<Entry> backlog_;  // The writer's own.
    mutable std::mutex mutex_;
    std::vector<SavedAttempt> saved_;
    std::optional<std::string> problem_;
    Worker writer_;
    Worker answerer_;
};

}  // namespace airglyph
