#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "core/session/records.h"
#include "core/system/worker.h"
#include "vr_app/scene/panel.h"
#include "vr_app/teaching/library.h"
#include "vr_app/ui/hints.h"
#include "vr_app/ui/tint.h"

namespace airglyph {

/// What the live panels show besides the sketch.
struct Look {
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
class Analyst {
public:
    explicit Analyst(const Library& library);

    /// Catches up with the last stroke, which is the same as at the last call unless that one was
    /// `finished`. It allocates only if it is far behind.
    void follow(const RecordedStroke& stroke, bool finished);

    /// Also starts a fresh analysis, as is needed when the templates change.
    void keep_strokes(std::size_t count);

    void set_look(Look look);

    /// The newest view, once; null if there is none since the last call. It may lack the latest
    /// samples, but never has strokes that are gone.
    [[nodiscard]] std::shared_ptr<const LiveView> take_fresh();

    void wait() { worker_.wait(); }

private:
    /// The stroke at this index gains so many samples; or, if none, it and those after it go.
    struct Change {
        std::size_t stroke;
        std::optional<std::size_t> samples;
    };

    /// All that has happened since the worker last looked.
    struct News {
        News();

        std::vector<Change> changes;
        std::vector<Sample> samples;
        std::size_t finished_strokes = 0;
        std::optional<Look> look;
        Library::Edition edition;
    };

    void wake();
    void catch_up();
    void apply_news();

    const Library& library_;
    std::size_t finished_strokes_ = 0;
    std::size_t samples_sent_ = 0;  // Of the open stroke.

    // The worker's own.
    News taken_;
    std::vector<RecordedStroke> strokes_;
    Look look_;
    std::vector<std::shared_ptr<const void>> lent_;

    std::mutex mutex_;
    News news_;
    bool is_awake_ = false;
    bool has_lost_strokes_ = false;  // Since the worker last looked.
    std::shared_ptr<const LiveView> fresh_;
    Worker worker_;
};

}  // namespace airglyph
