#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/files/append_file.h"
#include "core/session/records.h"

namespace airglyph {

/// A header for a session that starts now.
[[nodiscard]] SessionHeader new_session_header(const Source& source);

/// Makes a new folder under `parent`, named after the header's time, and starts a log in it.
/// Throws Error if that cannot be done.
[[nodiscard]] AppendFile create_session(const std::filesystem::path& parent,
                                        const SessionHeader& header);

/// Stores lines that a session's log would not take as a session of their own, in the system's
/// temporary folder, and returns its log's path.
[[nodiscard]] std::filesystem::path rescue_records(const SessionHeader& header,
                                                   std::string_view lines);

}  // namespace airglyph
