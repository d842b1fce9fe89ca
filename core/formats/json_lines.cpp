// Sketch files and session logs share an extension, so one format reads both.
#include "core/formats/format.h"
#include "core/formats/session_sketches.h"
#include "core/formats/sketch_jsonl.h"
#include "core/session/session_log.h"
#include "core/system/path.h"

namespace airglyph {
namespace {

/// A log may start with zeros that damage has left.
bool starts_json_lines(std::string_view start) {
    return start.empty() || start.find_first_of({"{[\n\r\0", 5}) == 0;
}

void read_json_lines(Input& input) {
    const std::string name{input.place.file};
    LineReader lines{input.stream, name};
    const bool is_named_log = path_of(name).filename() == kSessionLogName;
    if (!lines.next()) {
        if (is_named_log) input.sessions.add_empty(name);
        return;
    }
    if (record_kind(lines.line()) == "recording")
        throw NotSketches{name + " is recorded input; play it with --replay"};
    if (record_kind(lines.line())) {
        input.sessions.read(lines);
        return;
    }
    SketchParser parser;
    Sketch sketch;
    try {
        parser.parse(lines, sketch);
    } catch (const Error&) {
        // Damage can leave a log nothing at its start to be known by.
        const bool may_be_log = is_named_log || lines.line().find('\0') != std::string::npos;
        if (!may_be_log || (!input.sessions.read(lines) && !is_named_log)) throw;
        return;
    }
    input.take(sketch, lines.where());
    while (lines.next()) {
        parser.parse(lines, sketch);
        input.take(sketch, lines.where());
    }
}

class JsonLines final : public TextExporter {
    using TextExporter::TextExporter;
    void append(std::string& out, std::size_t /*number*/, const Sketch& sketch) override {
        append_sketch_line(out, sketch);
    }
};

}  // namespace

extern const Format kJsonLines{
    {".jsonl", ".ndjson"}, starts_json_lines, read_json_lines, {".jsonl"}, export_as<JsonLines>};

}  // namespace airglyph
