#include "core/formats/templates.h"

#include <sstream>

#include "core/formats/inputs.h"
#include "core/formats/sketch_jsonl.h"
#include "core/recognizers/recognizer.h"
#include "core/system/output.h"

namespace airglyph {
namespace {

std::vector<Sketch> gather_templates(const std::string& name,
                                     const std::function<void(const TakeSketch&)>& read) {
    std::vector<Sketch> templates;
    read([&](Sketch& sketch, const Place& place) {
        if (const auto problem = template_problem(sketch))
            fail("{}: not usable as a template: {}", place.text(), *problem);
        templates.push_back(std::move(sketch));
    });
    if (templates.empty()) fail("{} holds no templates", name);
    return templates;
}

}  // namespace

std::vector<Sketch> read_templates(const std::string& input, const Notify& notify,
                                   const TableOptions& table) {
    return gather_templates(input, [&](const TakeSketch& take) {
        read_sketches(list_input_files({&input, 1}), {.table = table, .notify = notify}, take);
    });
}

std::vector<Sketch> read_templates_from(std::string_view bytes) {
    const std::string name = "the memory given";
    std::istringstream stream{std::string{bytes}};
    return gather_templates(name,
                            [&](const TakeSketch& take) { read_sketches(stream, name, take); });
}

Sketch as_template(const Sketch& sketch) {
    return {.label = sketch.label,
            .strokes = sketch.strokes,
            .timed = sketch.timed,
            .in_world = sketch.in_world,
            .heading = sketch.heading};
}

std::string templates_jsonl(std::span<const Sketch* const> templates) {
    std::string text;
    for (const Sketch* sketch : templates) append_sketch_line(text, as_template(*sketch));
    return text;
}

void save_templates(std::span<const Sketch* const> templates, const fs::path& path) {
    refuse_to_overwrite(path, {});
    write_whole(path, templates_jsonl(templates));
}

}  // namespace airglyph
