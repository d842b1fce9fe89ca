#pragma once

#include <span>
#include <string>

#include "core/formats/input_files.h"
#include "core/formats/read_options.h"

namespace airglyph {

/// Streams the sketches of files in any format that docs/formats.md lists. Repeats and a folder's
/// side files are passed over and counted. Throws Error at the first damage to a file that is no
/// log, or for a folder of side files only.
void read_sketches(std::span<const InputFile> files, const ReadOptions& options,
                   const TakeSketch& take);

/// The same for bytes that are no file's.
void read_sketches(std::istream& stream, const std::string& name, const TakeSketch& take);

}  // namespace airglyph
