#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "core/recognizers/template_store.h"
#include "core/system/worker.h"
#include "vr_app/activities/drawing/tint.h"
#include "vr_app/capture/capture.h"
#include "vr_app/scene/panel.h"
#include "vr_app/ui/hints.h"
#include "vr_app/ui/notices.h"

namespace airglyph {

/// What the live panels show besides the sketch.
struct PanelSettings {
    Tint tint = Tint::plain;
    Hints hints;
    Notice notice;
};

/// An analysis, ready to be shown.
struct LiveView {
    SharedPanel guesses;
    SharedPanel features;
    Tint tint = Tint::plain;
    std::vector<std::vector<Colour>> colours;  ///< For each point of each finished stroke.
};

/// Follows the sketch in progress. Analysing it, laying out its panels and freeing the old ones all
/// happen on another thread, so a frame's cost does not grow with the sketch.
class LiveAnalyzer {
public:
    explicit LiveAnalyzer(const TemplateStore& templates);

    /// Catches up with the strokes and the templates. It must be called whenever strokes have
    /// gone, and allocates only if it is far behind.
    void follow(const Capture& capture);

    void set_settings(PanelSettings settings);

    /// The newest view, once; null if there is none since the last call. It may lack the latest
    /// samples, but never has strokes that are gone.
    [[nodiscard]] std::shared_ptr<const LiveView> take_fresh();

    void wait() { worker_.wait(); }

private:
    /// The stroke at this index gains so many samples; or, if none, it and those after it go.
    struct Edit {
        std::size_t stroke;
        std::optional<std::size_t> samples;
    };

    /// All that has happened since the worker last looked.
    struct Backlog {
        Backlog();

        std::vector<Edit> edits;
        std::vector<Sample> samples;
        std::optional<PanelSettings> settings;
    };

    void wake();
    void catch_up();

    const TemplateStore& templates_;
    std::vector<std::size_t> samples_sent_;  // Of each stroke.

    // The worker's own.
    Backlog taken_;
    std::vector<RecordedStroke> strokes_;
    PanelSettings settings_;
    std::vector<std::shared_ptr<const void>> lent_;

    std::mutex mutex_;
    Backlog backlog_;
    std::size_t finished_strokes_ = 0;
    bool is_awake_ = false;
    bool has_lost_strokes_ = false;  // Since the worker last looked.
    std::shared_ptr<const LiveView> fresh_;
    Worker worker_;
};

}  // namespace airglyph
