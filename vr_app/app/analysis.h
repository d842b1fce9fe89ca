#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "core/features/summary.h"
#include "core/session/records.h"
#include "vr_app/app/worker.h"
#include "vr_app/teaching/library.h"

namespace airglyph {

/// What the app shows about the sketch in progress.
struct Analysis {
    std::vector<StrokeFeatures> strokes;  ///< On the canvas, smoothed for the eye.
    Bounds bounds;
    FeatureSummary totals;
    std::size_t finished_strokes = 0;  ///< The last may still be being drawn.
    std::shared_ptr<const Judges> judges;
    std::vector<Opinion> opinions;  ///< None without strokes or templates.
};

/// Follows the sketch in progress, and analyses it on another thread.
class Analyst {
public:
    explicit Analyst(const Library& library) : library_{library} {}

    /// Catches up with the last stroke, which is the same as at the last call unless that one was
    /// `finished`.
    void follow(const RecordedStroke& stroke, bool finished);

    /// Also starts a fresh analysis, as is needed when the templates change.
    void keep_strokes(std::size_t count);

    /// The newest analysis, once; null if there is none since the last call. It may lack the
    /// latest samples, but never has strokes that are gone.
    [[nodiscard]] std::shared_ptr<const Analysis> take_fresh();

    void wait() { worker_.wait(); }

private:
    void post(std::function<void()> change);

    const Library& library_;
    std::size_t samples_sent_ = 0;  // Of the open stroke.

    std::vector<RecordedStroke> strokes_;  // The worker's own copy.
    std::size_t finished_strokes_ = 0;

    std::mutex mutex_;
    std::uint64_t requests_ = 0;
    std::uint64_t first_valid_ = 0;
    std::shared_ptr<const Analysis> fresh_;
    Worker worker_;
};

}  // namespace airglyph
