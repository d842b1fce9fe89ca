#include "core/built_in.h"

#include <sstream>

#include "core/files/line_reader.h"
#include "core/formats/sketch_jsonl.h"
#include "embedded/ten_sketches.h"

namespace airglyph {

std::vector<Sketch> built_in_sketches() {
    std::istringstream text{std::string{embedded::ten_sketches()}};
    LineReader lines{text, "the built-in sketches"};
    SketchParser parser;
    std::vector<Sketch> sketches;
    while (lines.next()) parser.parse(lines, sketches.emplace_back());
    return sketches;
}

}  // namespace airglyph
