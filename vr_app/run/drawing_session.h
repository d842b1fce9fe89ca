#pragma once

#include <string>

#include "core/session/live_answers.h"
#include "core/system/path.h"
#include "vr_app/activities/drawing/free_drawing.h"
#include "vr_app/run/live_session.h"

namespace airglyph {

struct DrawingOptions {
    std::string templates;  ///< An input; if empty, those taught before, or else the built-in ones.
    bool blank = false;     ///< Start with no templates.
    bool keeps_teaching = true;
    RecognizerOptions recognizer{.quick_search = true};
    fs::path out = "sessions";
};

/// Free drawing, with its templates loaded before any front end opens. Failures throw Error.
class DrawingSession {
public:
    DrawingSession(DrawingOptions options, const Notify& notify);

    void run(const RunSetup& setup);

private:
    std::vector<Sketch> open_templates(const Notify& notify);

    DrawingOptions options_;
    SaveTemplates save_ = [](auto) {};
    LiveTemplates templates_;
};

}  // namespace airglyph
