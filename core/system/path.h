#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace airglyph {

namespace fs = std::filesystem;

/// The path that UTF-8 text names. On Windows, a path made straight from a string garbles all but
/// ASCII; string() gives UTF-8 everywhere.
[[nodiscard]] inline fs::path path_of(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

/// A path that leaves the current folder, cut down to its last name: those above it can name the
/// user or their project. Any other text is returned as it is.
[[nodiscard]] inline std::string without_private_folders(std::string_view text) {
    const fs::path path = path_of(text).lexically_normal();
    if (!path.has_root_path() && (path.empty() || *path.begin() != "..")) return std::string{text};
    return path.has_filename() ? path.filename().string()
                               : path.parent_path().filename().string() + '/';
}

}  // namespace airglyph
