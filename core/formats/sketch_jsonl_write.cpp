#include "core/formats/motion_keys.h"
#include "core/formats/sketch_jsonl.h"
#include "core/json/record_writer.h"

namespace airglyph {
namespace {

void append_facts(std::string& out, const std::vector<Fact>& facts) {
    for (const Fact& fact : facts) {
        append_json_comma(out);
        append_json_string(out, fact.name);
        out += ':';
        if (fact.is_text) {
            append_json_string(out, fact.value);
        } else {
            out += fact.value;
        }
    }
}

void append_point(std::string& out, const Point& point, bool timed, const glm::dquat* turn) {
    out += '[';
    append_number(out, point.x);
    append_number(out += ',', point.y);
    append_number(out += ',', point.z);
    if (timed || turn != nullptr) append_number(out += ',', point.t);
    if (turn != nullptr) {
        for (const double part : {turn->x, turn->y, turn->z, turn->w})
            append_number(out += ',', part);
    }
    out += ']';
}

}  // namespace

void append_sketch_line(std::string& out, const Sketch& sketch) {
    out += '{';
    if (!sketch.label.empty()) append_facts(out, {{"label", sketch.label}});
    if (!sketch.subject.empty()) append_facts(out, {{"subject", sketch.subject}});
    if (!sketch.meta.empty()) {
        append_json_comma(out);
        append_facts(out += "\"meta\":{", sketch.meta);
        out += '}';
    }
    append_facts(out, sketch.extras);
    RecordWriter writer{out};
    writer.optional("hands", sketch.hands);
    if (sketch.placement.reaches_body() || !sketch.head.points.empty()) {
        const bool in_world = sketch.placement.frame == Frame::world;
        append_json_comma(out);
        out += in_world ? "\"world\":" : "\"placement\":";
        append_placement(out, sketch.placement, sketch.head, !in_world);
    }
    for (const Channel& channel : channels_to_write(sketch)) writer(channel.name, channel.strokes);
    append_json_comma(out);
    out += "\"strokes\":[";
    for (std::size_t s = 0; s < sketch.strokes.size(); ++s) {
        append_json_comma(out);
        out += '[';
        const glm::dquat* turn =
            sketch.orientations.empty() ? nullptr : sketch.orientations[s].data();
        for (const Point& point : sketch.strokes[s]) {
            append_json_comma(out);
            append_point(out, point, sketch.timed, turn != nullptr ? turn++ : nullptr);
        }
        out += ']';
    }
    out += "]}\n";
}

}  // namespace airglyph
