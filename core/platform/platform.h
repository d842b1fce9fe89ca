#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>

// All that differs between operating systems. Functions that return false leave the cause in errno.
namespace airglyph::platform {

/// Takes a lock that ends with the file or the process. False if another process holds it.
[[nodiscard]] bool try_lock(std::FILE* file);

/// Returns once all that was written is on the disk itself.
[[nodiscard]] bool sync(std::FILE* file);

/// Makes the names in a folder survive a power cut, where the file system allows.
void sync_folder(const std::filesystem::path& folder);

[[nodiscard]] bool truncate(std::FILE* file, std::uintmax_t size);

[[nodiscard]] bool is_terminal(std::FILE* file);

/// From now on, Ctrl+C and requests to end only set stop_requested(), and a closed pipe or a file
/// size limit only fails the write that met it.
void catch_stop_requests();
[[nodiscard]] bool stop_requested();

/// Sets an environment variable unless the user has.
void set_default_environment(const char* name, const char* value);

}  // namespace airglyph::platform
