#pragma once

#include "core/formats/read_options.h"

namespace airglyph {

/// Streams a session log's attempts as sketches, from the reader's current line to the end.
void read_session_sketches(LineReader& lines, const ReadOptions& options, const TakeSketch& take);

}  // namespace airglyph
