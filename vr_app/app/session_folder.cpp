#include "vr_app/app/session_folder.h"

#include <ctime>
#include <random>

#include <fmt/chrono.h>

#include "core/platform/platform.h"
#include "core/session/session_log.h"
#include "core/version.h"

namespace airglyph {

namespace fs = std::filesystem;

SessionHeader new_session_header(const Source& source) {
    return {.app_version = std::string{kVersion},
            .started = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr))),
            .source = source};
}

AppendFile create_session(const fs::path& parent, const SessionHeader& header) {
    std::string name = header.started;
    std::erase(name, ':');  // Windows forbids it in names.
    std::error_code error;
    fs::create_directories(parent, error);
    fs::path folder = parent / name;
    // Making the folder is what claims its name.
    for (int twin = 2; !error && !fs::create_directory(folder, error) && !error; ++twin) {
        folder = parent / fmt::format("{}-{:03}", name, twin);
    }
    if (error) fail("cannot make a session folder in {}: {}", parent.string(), error.message());
    platform::sync_folder(parent);

    AppendFile log{folder / kSessionLogName};
    log.append(to_log_line(header));
    return log;
}

fs::path rescue_records(const SessionHeader& header, std::string_view lines) {
    const fs::path parent =
        fs::temp_directory_path() / fmt::format("airglyph-rescued-{:08x}", std::random_device{}());
    fs::create_directory(parent);
    fs::permissions(parent, fs::perms::owner_all);  // Others share the temporary folder.
    AppendFile log = create_session(parent, header);
    log.append(lines);
    return log.path();
}

}  // namespace airglyph
