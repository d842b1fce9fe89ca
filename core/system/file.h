#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>
#include <string_view>
#include <system_error>

#include "core/base/error.h"
#include "core/system/path.h"
#include "core/system/platform.h"

namespace airglyph {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Throws an Error that says what could not be done to `path`, and gives errno's reason.
[[noreturn]] inline void fail_on_file(std::string_view verb, const fs::path& path) {
    const std::string reason = std::generic_category().message(errno);
    fail("cannot {} {}: {}", verb, path.string(), reason);
}

[[nodiscard]] inline bool write_all(std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
}

}  // namespace airglyph
