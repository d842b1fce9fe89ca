#include "vr_app/app/analyst.h"

#include <utility>

#include "vr_app/ui/features_panel.h"
#include "vr_app/ui/guess_panel.h"

namespace airglyph {

Analyst::News::News() {
    changes.reserve(256);
    samples.reserve(4096);
}

Analyst::Analyst(const Library& library) : library_{library} {}

void Analyst::follow(const RecordedStroke& stroke, bool finished) {
    const auto added = std::span{stroke.samples}.subspan(
        std::exchange(samples_sent_, finished ? 0 : stroke.samples.size()));
    const std::scoped_lock lock{mutex_};
    news_.changes.push_back({finished_strokes_, added.size()});
    news_.samples.insert(news_.samples.end(), added.begin(), added.end());
    finished_strokes_ += finished ? 1 : 0;
    wake();
}

void Analyst::keep_strokes(std::size_t count) {
    const std::scoped_lock lock{mutex_};
    news_.changes.push_back({finished_strokes_ = count, std::nullopt});
    has_lost_strokes_ = true;
    fresh_.reset();
    wake();
}

void Analyst::set_look(Look look) {
    const std::scoped_lock lock{mutex_};
    news_.look = std::move(look);
    wake();
}

std::shared_ptr<const LiveView> Analyst::take_fresh() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(fresh_, nullptr);
}

void Analyst::wake() {
    news_.finished_strokes = finished_strokes_;
    news_.edition = library_.edition();
    if (!std::exchange(is_awake_, true)) worker_.post([this] { catch_up(); });
}

void Analyst::apply_news() {
    {
        const std::scoped_lock lock{mutex_};
        std::swap(news_, taken_);
        is_awake_ = has_lost_strokes_ = false;
    }
    std::span<const Sample> left = taken_.samples;
    for (const auto& [stroke, count] : taken_.changes) {
        strokes_.resize(count ? stroke + 1 : stroke);
        if (!count) continue;
        std::ranges::copy(left.first(*count), std::back_inserter(strokes_.back().samples));
        left = left.subspan(*count);
    }
    taken_.changes.clear();
    taken_.samples.clear();
    if (taken_.look) look_ = *std::exchange(taken_.look, std::nullopt);
}

void Analyst::catch_up() {
    apply_news();
    const Judges& judges = *taken_.edition.get();
    const Analysis analysis = analyse(strokes_, judges);
    const auto view = std::make_shared<LiveView>(
        LiveView{guess_panel(judges, analysis, look_.hints, look_.notice),
                 features_panel(analysis, look_.tint), look_.tint});
    for (const StrokeFeatures& stroke : std::span{analysis.strokes}.first(taken_.finished_strokes))
        view->colours.push_back(tint_stroke(stroke, look_.tint));

    // Being the last to hold what it lends, this thread is the one that frees it.
    std::erase_if(lent_, [](const auto& each) { return each.use_count() == 1; });
    lent_.insert(lent_.end(), {view, view->guesses, view->features});

    const std::scoped_lock lock{mutex_};
    if (!has_lost_strokes_) fresh_ = view;
}

}  // namespace airglyph
