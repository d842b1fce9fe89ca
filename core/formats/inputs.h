#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/formats/read_options.h"

namespace airglyph {

struct InputFile {
    std::filesystem::path path;  ///< "-" for standard input.
    std::string folder;          ///< The input that it was found in, unless it was named itself.
    std::optional<SessionName> session;  ///< If it is known to be a log.
};

/// The files that `inputs` stand for, in order. A folder gives all at any depth: its logs, then the
/// rest, each sorted by path. Throws Error if one is missing.
[[nodiscard]] std::vector<InputFile> list_input_files(std::span<const std::string> inputs);

/// Streams the sketches of files in any format that docs/formats.md lists. Repeats and a folder's
/// side files are passed over and counted. Throws Error at the first damage to a file that is no
/// log, or for a folder of side files only.
void read_sketches(std::span<const InputFile> files, const ReadOptions& options,
                   const TakeSketch& take);

/// The same for bytes that are no file's.
void read_sketches(std::istream& stream, const std::string& name, const TakeSketch& take);

/// Whether `path` is a file of sketches in JSON Lines, and not a log or a recording.
[[nodiscard]] bool is_sketch_jsonl(const std::filesystem::path& path);

/// Throws Error if writing `output` would replace one of `files`, or any session's log.
void refuse_to_overwrite(const std::filesystem::path& output, std::span<const InputFile> files);

}  // namespace airglyph
