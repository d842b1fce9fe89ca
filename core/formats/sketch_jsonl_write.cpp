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

void append_point(std::string& out, const Point& point, bool timed) {
    out += '[';
    append_number(out, point.x);
    append_number(out += ',', point.y);
    append_number(out += ',', point.z);
    if (timed) append_number(out += ',', point.t);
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
    if (sketch.in_world) {
        append_json_comma(out);
        out += "\"world\":{";
        if (const auto& ahead = sketch.heading)
            writer("heading", std::array{ahead->x, ahead->y, ahead->z});
        out += '}';
    }
    for (const Channel& channel : sketch.channels) writer(channel.name, channel.strokes);
    append_json_comma(out);
    out += "\"strokes\":[";
    for (const Stroke& stroke : sketch.strokes) {
        append_json_comma(out);
        out += '[';
        for (const Point& point : stroke) {
            append_json_comma(out);
            append_point(out, point, sketch.timed);
        }
        out += ']';
    }
    out += "]}\n";
}

}  // namespace airglyph
