#pragma once

#include <istream>
#include <string>

#include "core/formats/read_options.h"

namespace airglyph {

/// Reads CSV, or any other table with one point a row, that starts with `text`, in level memory.
/// Sketches take the label and subject of `names` where the table has no column for them.
void read_point_table(std::string text, std::istream& rest, const Place& place, const Sketch& names,
                      const ReadOptions& options, const TakeSketch& take);

}  // namespace airglyph
