#include "core/formats/built_in.h"

#include <sstream>

#include "core/formats/sketch_jsonl.h"
#include "core/system/line_reader.h"
#include "embedded/ten_sketches.h"
#include "embedded/variants.h"

namespace airglyph {
namespace {

void append_parsed(std::string_view jsonl, std::vector<Sketch>& sketches) {
    std::istringstream text{std::string{jsonl}};
    LineReader lines{text, "the built-in sketches"};
    SketchParser parser;
    while (lines.next()) parser.parse(lines, sketches.emplace_back());
}

}  // namespace

std::vector<Sketch> built_in_sketches() {
    std::vector<Sketch> sketches;
    append_parsed(embedded::ten_sketches(), sketches);
    for (Sketch& sketch : sketches) sketch.meta.clear();
    return sketches;
}

std::vector<Sketch> built_in_templates() {
    std::vector<Sketch> templates;
    append_parsed(embedded::ten_sketches(), templates);
    append_parsed(embedded::variants(), templates);
    for (std::size_t i = 0, drawn = templates.size(); i < drawn; ++i) {
        const bool has_mirror = meta_value(templates[i], "mirror") == "true";
        templates[i].meta.clear();
        if (!has_mirror) continue;
        for (Stroke& stroke : templates.emplace_back(templates[i]).strokes) {
            for (Point& point : stroke) point.x = 0 - point.x;
        }
    }
    return templates;
}

}  // namespace airglyph
