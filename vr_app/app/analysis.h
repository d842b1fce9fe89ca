#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "core/features/summary.h"
#include "core/session/records.h"
#include "vr_app/app/judges.h"
#include "vr_app/app/worker.h"

namespace airglyph {

/// What the app shows about the sketch in progress.
struct Analysis {
    std::vector<StrokeFeatures> strokes;  ///< On the canvas, smoothed for the eye.
    Bounds bounds;
    FeatureSummary totals;
    std::vector<Answer> answers;  ///< One for each of the Judges; none for no strokes.
};

[[nodiscard]] Analysis analyse(std::span<const RecordedStroke> strokes, const Judges& judges);

/// Follows the sketch in progress, and analyses it on another thread.
class Analyst {
public:
    explicit Analyst(const Judges& judges) : judges_{judges} {}

    void add_stroke(const RecordedStroke& stroke);
    void keep_strokes(std::size_t count);

    /// The analysis of the strokes as they now are, once; null until it is done.
    [[nodiscard]] std::shared_ptr<const Analysis> take_fresh();

    void wait() { worker_.wait(); }

private:
    void post(std::function<void()> change);

    const Judges& judges_;
    std::vector<RecordedStroke> strokes_;  // The worker's own copy.
    std::mutex mutex_;
    std::uint64_t requests_ = 0;
    std::shared_ptr<const Analysis> fresh_;
    Worker worker_;
};

}  // namespace airglyph
