#include "core/formats/session_sketches.h"

#include <algorithm>

#include "core/recognizers/registry.h"
#include "core/session/attempt_sketch.h"
#include "core/session/session_log.h"

namespace airglyph {
namespace {

std::string hands_used(const Attempt& attempt) {
    const Hand first = attempt.strokes.front().hand;
    const bool one = std::ranges::all_of(
        attempt.strokes, [&](const RecordedStroke& stroke) { return stroke.hand == first; });
    return std::string{one ? name_of(first) : "both"};
}

bool has_forecasts(const Attempt& attempt) {
    return std::ranges::any_of(attempt.strokes, [](const RecordedStroke& stroke) {
        return std::ranges::any_of(stroke.samples, &Sample::predicted);
    });
}

Sketch to_sketch(const SessionHeader& header, const Attempt& attempt) {
    Sketch sketch = canvas_sketch(attempt.strokes);
    sketch.meta = {
        {"session", header.started},
        {"device", std::string{name_of(header.source.device)}},
        {"status", std::string{name_of(attempt.status)}},
        {"hand", hands_used(attempt)},
        {"gaps", std::to_string(count_gaps(attempt.strokes)), false},
        {"predicted", has_forecasts(attempt) ? "true" : "false", false},
    };
    // A guess is no label: used as one, it would make the recogniser look perfect.
    for (const std::string& name : recognizer_names()) {
        const auto found = attempt.answers.find(name);
        if (found == attempt.answers.end()) continue;
        sketch.meta.push_back({"guess", found->second.label.value_or("")});
        break;
    }
    return sketch;
}

}  // namespace

void read_session_sketches(LineReader& lines, const ReadOptions& options, const TakeSketch& take) {
    SessionHeader header;
    read_session_log(lines, options.notify, [&](Record& record) {
        if (auto* found = std::get_if<SessionHeader>(&record)) header = std::move(*found);
        const auto* attempt = std::get_if<Attempt>(&record);
        if (attempt == nullptr || attempt->strokes.empty()) return;
        if (attempt->status != AttemptStatus::confirmed && !options.all_attempts) return;
        Sketch sketch = to_sketch(header, *attempt);
        take(sketch, lines);
    });
}

}  // namespace airglyph
