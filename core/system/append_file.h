#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/system/file.h"
#include "core/system/path.h"

namespace airglyph {

/// A file that only grows, by whole records, and that one process at a time may write.
///
/// Sync clients and editors replace files, or cut them short, and take no notice of locks. So a
/// nameless copy is kept beside it, from which the file at the path gets back what it has lost.
/// Failures throw Error.
class AppendFile {
public:
    /// Opens or creates the file. Fails if another AppendFile has it. Repairs go to `notify`.
    explicit AppendFile(fs::path path, Notify notify = ignore_message);

    /// Returns once the file at the path holds, on the disk, all records so far and then `record`.
    /// If that fails, the file ends as it did before.
    void append(std::string_view record);

    /// The same without a new record. Fails if the folder is gone, or the file says something else.
    void restore();

    /// All that the file should hold.
    [[nodiscard]] std::string contents() const;

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    void rewind_copy() const;
    void catch_up(std::FILE* file);
    void write_both(std::FILE* file, std::string_view to_file, std::string_view to_copy);
    [[nodiscard]] platform::FileStatus status_of(std::FILE* file) const;

    fs::path path_;
    Notify notify_;
    File file_;
    File copy_;
    std::optional<platform::FileStatus> known_;  // When the two were last equal.
};

}  // namespace airglyph
