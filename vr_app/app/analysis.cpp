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

Analysis analyse(std::span<const RecordedStroke> strokes, std::size_t finished,
                 const std::shared_ptr<const Judges>& judges) {
    if (strokes.empty()) return {};
    const Sketch sketch = to_sketch(strokes);
    Analysis analysis{.bounds = bounds_of(sketch.strokes),
                      .finished_strokes = finished,
                      .judges = judges,
                      .opinions = judges->ask(sketch, kGuessesShown)};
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

}  // namespace

void Analyst::follow(const RecordedStroke& stroke, bool finished) {
    const auto sent = static_cast<std::ptrdiff_t>(
        std::exchange(samples_sent_, finished ? 0 : stroke.samples.size()));
    post(
        [this, finished, added = std::vector(stroke.samples.begin() + sent, stroke.samples.end())] {
            strokes_.resize(finished_strokes_ + 1);
            std::vector<Sample>& samples = strokes_.back().samples;
            samples.insert(samples.end(), added.begin(), added.end());
            finished_strokes_ += finished ? 1 : 0;
        });
}

void Analyst::keep_strokes(std::size_t count) {
    {
        const std::scoped_lock lock{mutex_};
        first_valid_ = requests_ + 1;
        fresh_.reset();
    }
    post([this, count] { strokes_.resize(finished_strokes_ = count); });
}

void Analyst::post(std::function<void()> change) {
    const std::scoped_lock lock{mutex_};
    worker_.post([this, request = ++requests_, edition = library_.edition(),
                  change = std::move(change)] {
        change();
        std::unique_lock task_lock{mutex_};
        if (request != requests_) return;  // There is more to catch up with first.
        task_lock.unlock();
        auto analysis =
            std::make_shared<const Analysis>(analyse(strokes_, finished_strokes_, edition.get()));
        task_lock.lock();
        if (request >= first_valid_) fresh_ = std::move(analysis);
    });
}

std::shared_ptr<const Analysis> Analyst::take_fresh() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(fresh_, nullptr);
}

}  // namespace airglyph
