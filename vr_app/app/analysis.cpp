#include "vr_app/app/analysis.h"

#include <algorithm>
#include <utility>

#include "core/session/attempt_sketch.h"

namespace airglyph {
namespace {

constexpr double kSmoothingSeconds = 0.025;
constexpr std::size_t kGuessesShown = 3;

/// Taken over steps of a centimetre: a resting hand turns through any angle without moving.
double total_turning(const StrokeFeatures& stroke) {
    const double steps = std::clamp(stroke.values.back().path_len / 0.01, 2.0, 10'000.0);
    return extract_features(stroke.points, false, {.resample = static_cast<std::size_t>(steps)})
        .values.back()
        .total_turning;
}

}  // namespace

Analysis analyse(std::span<const RecordedStroke> strokes, const Judges& judges) {
    if (strokes.empty()) return {};
    const Sketch sketch = to_sketch(strokes);
    Analysis analysis{.bounds = bounds_of(sketch.strokes),
                      .answers = judges.ask(sketch, kGuessesShown)};
    double turning = 0;
    for (const Stroke& stroke : sketch.strokes) {
        analysis.strokes.push_back(
            extract_features(stroke, true, {.smooth_seconds = kSmoothingSeconds}));
        if (!stroke.empty()) turning += total_turning(analysis.strokes.back());
    }
    analysis.totals = summarise(analysis.strokes);
    analysis.totals.total_turning = turning;
    return analysis;
}

void Analyst::add_stroke(const RecordedStroke& stroke) {
    post([this, copy = RecordedStroke{.samples = stroke.samples}]() mutable {
        strokes_.push_back(std::move(copy));
    });
}

void Analyst::keep_strokes(std::size_t count) {
    post([this, count] { strokes_.resize(count); });
}

void Analyst::post(std::function<void()> change) {
    const std::scoped_lock lock{mutex_};
    fresh_.reset();
    worker_.post([this, request = ++requests_, change = std::move(change)] {
        change();
        std::unique_lock task_lock{mutex_};
        if (request != requests_) return;
        task_lock.unlock();
        auto analysis = std::make_shared<const Analysis>(analyse(strokes_, judges_));
        task_lock.lock();
        if (request == requests_) fresh_ = std::move(analysis);
    });
}

std::shared_ptr<const Analysis> Analyst::take_fresh() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(fresh_, nullptr);
}

}  // namespace airglyph
