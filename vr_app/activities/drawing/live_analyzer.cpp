#include "vr_app/activities/drawing/live_analyzer.h"

#include <utility>

#include "vr_app/activities/drawing/panels.h"

namespace airglyph {

LiveAnalyzer::Backlog::Backlog() {
    edits.reserve(256);
    samples.reserve(4096);
}

LiveAnalyzer::LiveAnalyzer(const TemplateStore& templates) : templates_{templates} {
    samples_sent_.reserve(Capture::kMostStrokes);
}

void LiveAnalyzer::follow(const Capture& capture) {
    const std::span strokes = capture.strokes();
    const std::scoped_lock lock{mutex_};
    if (strokes.size() < samples_sent_.size()) {
        backlog_.edits.push_back({strokes.size(), std::nullopt});
        has_lost_strokes_ = true;
        fresh_.reset();
    }
    samples_sent_.resize(strokes.size());
    for (std::size_t i = finished_strokes_; i < strokes.size(); ++i) {
        const std::span samples{strokes[i].samples};
        const auto added = samples.subspan(std::exchange(samples_sent_[i], samples.size()));
        backlog_.edits.push_back({i, added.size()});
        backlog_.samples.insert(backlog_.samples.end(), added.begin(), added.end());
    }
    finished_strokes_ = capture.finished_strokes();
    wake();
}

void LiveAnalyzer::set_settings(PanelSettings settings) {
    const std::scoped_lock lock{mutex_};
    backlog_.settings = std::move(settings);
    wake();
}

std::shared_ptr<const LiveView> LiveAnalyzer::take_fresh() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(fresh_, nullptr);
}

void LiveAnalyzer::wake() {
    if (!std::exchange(is_awake_, true)) worker_.post([this] { catch_up(); });
}

void LiveAnalyzer::catch_up() {
    std::unique_lock lock{mutex_};
    std::swap(backlog_, taken_);
    is_awake_ = has_lost_strokes_ = false;
    const std::size_t finished = finished_strokes_;
    lock.unlock();

    std::span<const Sample> left = taken_.samples;
    for (const auto& [stroke, count] : taken_.edits) {
        strokes_.resize(count ? std::max(stroke + 1, strokes_.size()) : stroke);
        if (!count) continue;
        std::ranges::copy(left.first(*count), std::back_inserter(strokes_[stroke].samples));
        left = left.subspan(*count);
    }
    taken_.edits.clear();
    taken_.samples.clear();
    if (taken_.settings) settings_ = *std::exchange(taken_.settings, std::nullopt);

    const Snapshot recognizers = templates_.snapshot();
    const Analysis analysis = analyse(strokes_, *recognizers);
    const auto view = std::make_shared<LiveView>(
        LiveView{guess_panel(*recognizers, analysis, settings_.hints, settings_.notice),
                 features_panel(analysis, settings_.tint), settings_.tint});
    for (const StrokeFeatures& stroke : std::span{analysis.strokes}.first(finished))
        view->colours.push_back(tint_stroke(stroke, settings_.tint));

    // Being the last to hold what it lends, this thread is the one that frees it.
    std::erase_if(lent_, [](const auto& each) { return each.use_count() == 1; });
    lent_.insert(lent_.end(), {view, view->guesses, view->features});

    lock.lock();
    if (!has_lost_strokes_) fresh_ = view;
}

}  // namespace airglyph
