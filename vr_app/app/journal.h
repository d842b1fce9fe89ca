#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/session/records.h"
#include "core/session/trial_id.h"
#include "core/system/worker.h"
#include "vr_app/teaching/library.h"

namespace airglyph {

/// Proof that a confirmed sketch is on the disk.
struct Receipt {
    std::string id;
    Sketch sketch;
    std::optional<std::size_t> step;
    Verdict verdict;   ///< The default recogniser's.
    Verdicts answers;  ///< Every recogniser's.
};

/// Writes a session's records in order, on another thread. What cannot be written is kept, and
/// tried again.
class Journal {
public:
    /// Stores one line for good, or throws.
    using Store = std::function<void(std::string_view)>;

    /// `last_attempt` is the number of the last one that the log has already.
    Journal(Store store, const Library& library, SessionName session = {},
            std::size_t last_attempt = 0);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    ~Journal() { wait(); }

    /// Numbers an attempt. Once a confirmed one is written, it is recognised by the templates of
    /// this moment, on a thread that no record waits for, and its answers are logged after it.
    void add(Record record);
    void retry();
    void wait();

    /// The receipts since the last call.
    [[nodiscard]] std::vector<Receipt> take_receipts();

    /// Whether the last write failed, and why.
    [[nodiscard]] std::optional<std::string> problem() const;

    /// Tries once more, then returns the lines that could not be stored.
    [[nodiscard]] std::string close();

private:
    struct Entry {
        Record record;
        std::optional<Receipt> receipt;
    };

    void write(Entry entry);
    void write_backlog();
    void answer(const Attempt& attempt, const Library::Edition& edition);

    Store store_;
    const Library& library_;
    SessionName session_;
    std::size_t last_attempt_;
    std::deque<Entry> backlog_;  // The writer's own.
    mutable std::mutex mutex_;
    std::vector<Receipt> receipts_;
    std::optional<std::string> problem_;
    Worker writer_;
    Worker answerer_;
};

}  // namespace airglyph
