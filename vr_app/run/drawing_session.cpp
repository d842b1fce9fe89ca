#include "vr_app/run/drawing_session.h"

#include <algorithm>
#include <utility>

#include "core/formats/built_in.h"
#include "core/formats/inputs.h"
#include "core/formats/templates.h"
#include "core/session/session_folder.h"

namespace airglyph {
namespace {

/// Where teaching goes, and comes from next time, unless the templates are from a sketch file.
constexpr const char* kTaughtFile = "airglyph-templates.jsonl";

bool names_a_person(const Sketch& sketch) {
    return !sketch.subject.empty() || is_from_session(sketch);
}

/// Earlier releases copied participants' IDs and facts into that file.
void forget_people(std::vector<Sketch>& templates, const Notify& notify) {
    std::vector<const Sketch*> all;
    for (Sketch& sketch : templates) all.push_back(&(sketch = as_template(sketch)));
    save_templates(all, kTaughtFile);
    fs::remove(std::string{kTaughtFile} + ".bak");
    notify(fmt::format("{} named the people who drew its templates; that is removed", kTaughtFile));
}

}  // namespace

DrawingSession::DrawingSession(DrawingOptions options, const Notify& notify)
    : options_{std::move(options)}, templates_{open_templates(notify), options_.recognizer} {
    templates_.snapshot()->tell_limits(notify);
}

std::vector<Sketch> DrawingSession::open_templates(const Notify& notify) {
    std::string input = options_.templates;
    if (!options_.blank && input.empty() && fs::exists(kTaughtFile)) {
        notify(fmt::format("using the templates that were taught before, in {}", kTaughtFile));
        input = kTaughtFile;
    }
    const fs::path given = path_of(input);
    bool in_place = is_sketch_jsonl(given);
    std::vector<Sketch> templates;
    // Removing every example leaves an empty file.
    if (!options_.blank && !(in_place && fs::is_empty(given)))
        templates = input.empty() ? built_in_templates() : read_templates(input, notify);
    if (!options_.keeps_teaching) return templates;

    // A file that says who drew its sketches is a dataset, which teaching must not change.
    if (in_place && std::ranges::any_of(templates, names_a_person)) {
        in_place = given == kTaughtFile && platform::is_writable(given);
        if (in_place) forget_people(templates, notify);
    }
    save_ = [file = TemplateFile{in_place ? given : kTaughtFile, in_place, notify}](
                auto all) mutable { file.save(all); };
    return templates;
}

void DrawingSession::run(const RunSetup& setup) {
    const SessionHeader header = new_session_header(setup.front_end.source());
    AppendFile log = create_session(options_.out, header, setup.reports.notify);
    const auto make = [&](LogWriter& writer) { return free_drawing(writer, templates_, save_); };
    run_session({templates_, header, log, 0, make}, setup);
}

}  // namespace airglyph
