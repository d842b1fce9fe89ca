#pragma once

#include <functional>
#include <optional>

#include "core/session/history.h"
#include "core/system/line_reader.h"
#include "core/system/path.h"

namespace airglyph {

struct HistoryHandlers {
    /// Makes what is to be kept of an attempt's strokes.
    std::function<Sketch(const Attempt&, const Place&)> make_sketch = [](auto&, auto&) {
        return Sketch{};
    };

    /// Takes each attempt of free drawing, which are too many to keep, in order. One that was
    /// taught has its label.
    std::function<void(const SessionHistory&, PastAttempt&)> take_free = [](auto&, auto&) {};

    /// Do not hold an attempt of free drawing back for a correction that may follow it.
    bool at_once = false;
};

/// The sessions in a log, from the reader's current line to the end. There are several if logs have
/// been joined. Damage costs the records that it touches, and is listed. Throws Error only as
/// parse_log_line() does.
[[nodiscard]] std::vector<SessionHistory> read_histories(LineReader& lines,
                                                         const HistoryHandlers& handlers = {});

/// Whose session a file begins with, and which, if it is a log. It reads no further than it must.
[[nodiscard]] std::optional<SessionName> peek_session(const fs::path& path);

/// The number in the name of a folder such as session-02; 0 for any other.
[[nodiscard]] int session_number(const fs::path& folder);

}  // namespace airglyph
