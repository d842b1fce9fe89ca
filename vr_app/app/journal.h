#pragma once

#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/session/records.h"
#include "vr_app/app/worker.h"
#include "vr_app/teaching/library.h"

namespace airglyph {

/// Proof that a confirmed sketch is on the disk.
struct Receipt {
    Sketch sketch;
    std::optional<std::size_t> step;
    Verdict verdict;                         ///< The default recogniser's.
    std::map<std::string, Verdict> answers;  ///< Every recogniser's.
};

/// Writes a session's records in order, on another thread. What cannot be written is kept, and
/// tried again.
class Journal {
public:
    /// Stores one line for good, or throws.
    using Store = std::function<void(std::string_view)>;

    Journal(Store store, const Library& library) : store_{std::move(store)}, library_{library} {}

    /// A confirmed attempt is given its answers on the way, by the templates of this moment.
    void add(Record record);
    void retry();
    void wait() { worker_.wait(); }

    /// The receipts since the last call.
    [[nodiscard]] std::vector<Receipt> take_receipts();

    /// Whether the last write failed, and why.
    [[nodiscard]] std::optional<std::string> problem() const;

    /// Tries once more, then returns the lines that could not be stored.
    [[nodiscard]] std::string close();

private:
    struct Entry {
        std::string line;
        std::optional<Receipt> receipt;
    };

    void write_backlog();

    Store store_;
    const Library& library_;
    std::deque<Entry> backlog_;  // The worker's own.
    mutable std::mutex mutex_;
    std::vector<Receipt> receipts_;
    std::optional<std::string> problem_;
    Worker worker_;
};

}  // namespace airglyph
