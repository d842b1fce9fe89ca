#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace airglyph {

/// The path that UTF-8 text names. On Windows, a path made straight from a string garbles all but
/// ASCII; string() gives UTF-8 everywhere.
[[nodiscard]] inline std::filesystem::path path_of(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

}  // namespace airglyph
