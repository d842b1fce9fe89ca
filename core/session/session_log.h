#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/session/records.h"
#include "core/system/line_reader.h"

namespace airglyph {

/// The name of the log in a session's folder.
inline constexpr std::string_view kSessionLogName = "session.jsonl";

/// A record as one line of the log.
[[nodiscard]] std::string to_log_line(const Record& record);

/// The "record" key that leads a line of ours that is not a sketch, if this is such a line.
[[nodiscard]] std::optional<std::string_view> record_kind(std::string_view line);

/// A stretch of a log that holds no whole record.
struct Damage {
    std::string cause;
};

using LogItem = std::variant<Record, Damage>;

/// Passes on all that the reader's current line holds, each with its size in bytes. That is one
/// record, unless damage has taken line ends with it. Throws Error for a newer format, and for a
/// record past a limit.
void parse_log_line(const LineReader& lines,
                    const std::function<void(LogItem&, std::size_t)>& take);

}  // namespace airglyph
