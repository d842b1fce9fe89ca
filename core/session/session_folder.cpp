#include "core/session/session_folder.h"

#include <ctime>
#include <random>

#include <fmt/chrono.h>

#include "core/base/version.h"
#include "core/session/session_log.h"
#include "core/session/trial_id.h"
#include "core/system/platform.h"

namespace airglyph {

namespace {

constexpr std::string_view kRescuePrefix = "airglyph-rescued-";

void add_logs(const fs::path& folder, std::vector<fs::path>& logs) {
    constexpr int kDeepest = 3;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{
             folder, fs::directory_options::skip_permission_denied, error};
         !error && entry != end(entry); entry.increment(error)) {
        if (entry.depth() == kDeepest || entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        if (entry->path().filename() == kSessionLogName && entry->is_regular_file())
            logs.push_back(entry->path());
    }
}

}  // namespace

SessionHeader new_session_header(const Source& source) {
    return {.app_version = std::string{kVersion},
            .started = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr))),
            .source = source,
            .session = new_session_tag()};
}

AppendFile create_session(const fs::path& parent, const SessionHeader& header,
                          const Notify& notify) {
    std::string name = header.started;
    std::erase(name, ':');  // Windows forbids it in names.
    std::error_code error;
    fs::create_directories(parent, error);
    fs::path folder = parent / name;
    // Making the folder is what claims its name.
    for (int twin = 2; !error && !fs::create_directory(folder, error) && !error; ++twin)
        folder = parent / fmt::format("{}-{:03}", name, twin);
    if (error) fail("cannot make a session folder in {}: {}", parent.string(), error.message());
    platform::sync_folder(parent);

    AppendFile log{folder / kSessionLogName, notify};
    log.append(to_log_line(header));
    return log;
}

fs::path make_rescue_folder() {
    fs::path folder =
        fs::temp_directory_path() / fmt::format("{}{:08x}", kRescuePrefix, std::random_device{}());
    fs::create_directory(folder);
    fs::permissions(folder, fs::perms::owner_all);  // Others share the temporary folder.
    return folder;
}

fs::path rescue_records(SessionHeader header, std::string_view lines) {
    header.resumes = false;
    AppendFile log = create_session(make_rescue_folder(), header);
    log.append(lines);
    return log.path();
}

std::vector<fs::path> find_logs(const fs::path& folder) {
    std::vector<fs::path> logs;
    add_logs(folder, logs);
    return logs;
}

std::vector<fs::path> find_rescued_logs() {
    std::vector<fs::path> logs;
    std::error_code none;
    for (const fs::directory_entry& entry :
         fs::directory_iterator{fs::temp_directory_path(none), none}) {
        if (entry.path().filename().string().starts_with(kRescuePrefix))
            add_logs(entry.path(), logs);
    }
    return logs;
}

}  // namespace airglyph
