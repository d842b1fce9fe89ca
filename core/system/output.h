#pragma once

#include <optional>
#include <string_view>

#include "core/system/draft.h"
#include "core/system/file.h"
#include "core/system/path.h"

namespace airglyph {

/// Where a result goes: standard output if the path is "-", or else a file that appears whole on
/// commit() and not at all otherwise. A read-only file is never replaced. Failures throw Error.
class Output {
public:
    explicit Output(const fs::path& path);

    void write(std::string_view bytes);

    /// Passes on what was written, for a reader that is waiting at the other end of a pipe.
    void flush();

    void commit();

private:
    fs::path path_;
    std::optional<Draft> draft_;  // Absent when writing straight to a stream or device.
    File file_;
    std::FILE* stream_ = stdout;
};

/// Writes a result that is all there already.
void write_whole(const fs::path& path, std::string_view bytes);

}  // namespace airglyph
