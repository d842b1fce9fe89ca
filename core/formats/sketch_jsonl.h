#pragma once

#include <memory>
#include <string>

#include "core/sketch/sketch.h"
#include "core/system/line_reader.h"

namespace airglyph {

/// Reads sketches from JSON Lines, as docs/formats.md describes.
class SketchParser {
public:
    SketchParser();
    ~SketchParser();

    /// Replaces `sketch`, reusing its memory, with the reader's current line. Throws an Error that
    /// names the line if it is malformed. NaN, Infinity and null are read as numbers that are not
    /// finite, so that one bad sketch need not stop a run.
    void parse(const LineReader& lines, Sketch& sketch);

private:
    struct Engine;
    std::unique_ptr<Engine> engine_;
};

/// Appends `sketch`, whose numbers must be finite, as one line.
void append_sketch_line(std::string& out, const Sketch& sketch);

}  // namespace airglyph
