#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.h"
#include "core/files/line_reader.h"
#include "core/session/records.h"

namespace airglyph {

/// The name of the log in a session's folder.
inline constexpr std::string_view kSessionLogName = "session.jsonl";

/// A record as one line of the log.
[[nodiscard]] std::string to_log_line(const Record& record);

/// The "record" key that leads a line of ours that is not a sketch, if this is such a line.
[[nodiscard]] std::optional<std::string_view> record_kind(std::string_view line);

/// Passes each record to `take`, from the reader's current line, which must be a header, to the
/// end. A last line that was cut short is reported to `notify`, and its offset returned. Any other
/// damage throws Error.
std::optional<std::uintmax_t> read_session_log(LineReader& lines, const Notify& notify,
                                               const std::function<void(Record&)>& take);

}  // namespace airglyph
