#include "core/formats/built_in.h"

#include <sstream>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/formats/sketch_jsonl.h"
#include "core/json/record_writer.h"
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

Prompt prompt_of(const Sketch& sketch) {
    // Centring first keeps a far-off sketch's shape within a float's precision.
    const glm::dvec3 centre = bounds_of(sketch.strokes).centre();
    Prompt prompt{.label = sketch.label};
    for (const Stroke& stroke : sketch.strokes) {
        auto& points = prompt.strokes.emplace_back();
        for (const Point& point : stroke) points.emplace_back(point.position() - centre);
    }
    return prompt;
}

Study default_study() {
    Study study;
    for (const Sketch& sketch : built_in_sketches()) study.prompts.push_back(prompt_of(sketch));
    return study;
}

std::string study_name(const Enrolment& enrolment) {
    if (!enrolment.study.title.empty()) return enrolment.study.title;
    if (!enrolment.study_name.empty()) return enrolment.study_name;
    if (enrolment.study == default_study()) return "default";
    std::string text;
    RecordWriter{text}.write(enrolment.study);
    return fmt::format("untitled-{:08x}", seed_from(text));
}

}  // namespace airglyph
