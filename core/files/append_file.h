#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "core/files/file.h"

namespace airglyph {

/// A file that only grows, by whole records, and that one process at a time may write.
/// Failures throw Error.
class AppendFile {
public:
    /// Opens or creates the file. Fails if another AppendFile has it.
    explicit AppendFile(std::filesystem::path path);

    /// Returns once `record` is on the disk. If that fails, the file ends as it did before.
    void append(std::string_view record);

    /// Gives up all past `size`: the stub of a record that a crash cut short.
    void cut_to(std::uintmax_t size);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    [[nodiscard]] std::uintmax_t size_on_disk() const;

    std::filesystem::path path_;
    File file_;
    std::uintmax_t size_ = 0;
};

}  // namespace airglyph
