#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/system/path.h"

// All that differs between operating systems. Text is UTF-8. Functions on files that return false,
// null or nothing leave the cause in errno.
namespace airglyph::platform {

enum class Open {
    read,
    replace,
    create_new,  ///< It can be removed while it is open.
    append,
    scratch,  ///< A new file to read and append to, which goes when it is closed or the process
              ///< ends.
};

[[nodiscard]] std::FILE* open(const fs::path& path, Open how);

/// Takes a lock that ends with the file or the process, and hinders no reader. False if another
/// process holds it.
[[nodiscard]] bool try_lock(std::FILE* file);

/// Returns once all that was written is on the disk itself.
[[nodiscard]] bool sync(std::FILE* file);

/// Makes the names in a folder survive a power cut, where the file system allows.
void sync_folder(const fs::path& folder);

struct FileStatus {
    std::pair<std::uint64_t, std::uint64_t> identity;  ///< The same under any name.
    std::uintmax_t size;
    std::int64_t modified;

    bool operator==(const FileStatus&) const = default;
};

/// Asks the file itself; on Windows, what its folder lists can lag behind.
[[nodiscard]] std::optional<FileStatus> status_of(std::FILE* file);

/// Whether the user may change an existing file. One that is marked read-only stays so for root.
[[nodiscard]] bool is_writable(const fs::path& path);

[[nodiscard]] bool truncate(std::FILE* file, std::uintmax_t size);

[[nodiscard]] bool is_terminal(std::FILE* file);
[[nodiscard]] bool is_standard_input(const fs::path& path);

/// Readies the standard streams to pass bytes unchanged, and returns the arguments that follow the
/// program's name, with wildcards expanded.
[[nodiscard]] std::vector<std::string> start_program(int argc, char** argv);

/// Shows `prompt` and waits for a line. Nothing if standard input is no terminal, or has ended.
[[nodiscard]] std::optional<std::string> ask(const std::string& prompt);

/// The user's own folder, if the program was started by a double click: its console will then
/// vanish with it, and its current folder is none of the user's choosing.
[[nodiscard]] std::optional<fs::path> home_if_double_clicked();

/// Tells someone who double-clicked why the program ends, and waits until they have seen it.
void show_failure(const std::string& message);

/// Has Ctrl+C and requests to end run `last_duty`, on another thread, before they end the program.
void on_interrupt(void (*last_duty)());

/// From now on, Ctrl+C and requests to end only set stop_requested(), a closed pipe or a file size
/// limit only fails the write that met it, and sleeps end within about a millisecond of their time.
void begin_live_session();
[[nodiscard]] bool stop_requested();

/// Sets an environment variable unless the user has.
void set_default_environment(const char* name, const char* value);

}  // namespace airglyph::platform
