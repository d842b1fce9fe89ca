#pragma once

#include <string_view>
#include <vector>

#include "core/session/records.h"
#include "core/system/append_file.h"
#include "core/system/path.h"

namespace airglyph {

/// A header for a new session that starts now.
[[nodiscard]] SessionHeader new_session_header(const Source& source);

/// Makes a new folder under `parent`, named after the header's time, and starts a log in it.
/// Throws Error if that cannot be done.
[[nodiscard]] AppendFile create_session(const fs::path& parent, const SessionHeader& header,
                                        const Notify& notify = ignore_message);

/// Makes a folder, among the system's temporary ones, for what cannot be saved where it belongs.
[[nodiscard]] fs::path make_rescue_folder();

/// Stores lines that a session's log would not take in such a folder, and returns their log's path.
[[nodiscard]] fs::path rescue_records(SessionHeader header, std::string_view lines);

/// The logs under `folder`, as deep as sessions and rescued ones lie.
[[nodiscard]] std::vector<fs::path> find_logs(const fs::path& folder);
[[nodiscard]] std::vector<fs::path> find_rescued_logs();

}  // namespace airglyph
