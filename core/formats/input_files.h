#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/session/trial_id.h"
#include "core/system/path.h"

namespace airglyph {

struct InputFile {
    fs::path path;              ///< "-" for standard input.
    std::string folder;         ///< The input that it was found in, unless it was named itself.
    bool is_side_file = false;  ///< By its name alone.
    std::optional<SessionName> session;  ///< If it is known to be a log.
};

/// The files that `inputs` stand for, in order. A folder gives all at any depth: its logs, then the
/// rest, each sorted by path. Throws Error if one is missing.
[[nodiscard]] std::vector<InputFile> list_input_files(std::span<const std::string> inputs);

/// Whether `path` is a file of sketches in JSON Lines, and not a log.
[[nodiscard]] bool is_sketch_jsonl(const fs::path& path);

/// Throws Error if writing `output` would replace one of `files`, or any session's log.
void refuse_to_overwrite(const fs::path& output, std::span<const InputFile> files);

}  // namespace airglyph
