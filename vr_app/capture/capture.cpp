#include "vr_app/capture/capture.h"

#include <algorithm>
#include <utility>

#include "core/session/attempt_sketch.h"
#include "core/session/track.h"
#include "vr_app/input/sampling.h"

namespace airglyph {

namespace {

void drop_before(Time time, std::vector<Sample>& samples) {
    samples.erase(samples.begin(), std::ranges::lower_bound(samples, time, {}, &Sample::time));
}

}  // namespace

Capture::Capture(Listener& listener, bool guarded) : listener_{listener}, guarded_{guarded} {
    for (const Hand hand : kHands) {
        hands_[hand].room.reserve(kMostSamples);
        hands_[hand].hover.reserve(kMostHover);
    }
}

void Capture::add(Hand hand, Sample sample, bool may_begin) {
    HandState& state = hands_[hand];
    if (sample.time <= state.last_time) return;
    state.last_time = sample.time;
    const bool drawing = state.open.has_value();
    if (!sample.gap && !sample.pen.valid()) sample.gap = Gap::untracked;
    if (!sample.gap && guarded_) sample.gap = state.guard.find_gap(sample, drawing);
    if (sample.trigger && !sample.gap) ++state.good_samples;

    // An inactive controller reads zero, which must not pass for a release.
    if (!sample.trigger) {
        state.armed = false;
        if (drawing) end(state, StrokeEnd::tracking_lost);
        return;
    }
    if (*sample.trigger < kTriggerReleased) {
        state.armed = true;
        if (drawing) end(state, StrokeEnd::released);
    } else if (drawing) {
        extend(state, sample);
    } else if (state.armed && *sample.trigger > kTriggerPressed) {
        const bool allowed = may_begin && !is_full();
        state.armed = allowed && sample.gap;  // The stroke begins when tracking does.
        if (allowed && !sample.gap) begin(hand, sample);
    }
    if (!state.open) add_hover(state.hover, sample);
}

void Capture::add_hover(std::vector<Sample>& hover, const Sample& sample) const {
    if (hover.size() == kMostHover) drop_before(hover[kMostHover / 4].time, hover);
    hover.push_back(as_logged(sample));
    // Trimming only when there is twice too much keeps this cheap.
    if (is_blank() && sample.time - hover.front().time > 2 * kLongestApproach)
        drop_before(sample.time - kLongestApproach, hover);
}

void Capture::begin(Hand hand, const Sample& sample) {
    for (const Hand each : kHands) {
        if (is_blank()) drop_before(sample.time - kLongestApproach, hands_[each].hover);
    }
    HandState& state = hands_[hand];
    state.open = attempt_.strokes.size();
    attempt_.strokes.push_back({.hand = hand, .samples = std::move(state.room)});
    state.last_drawn = sample.time;
    listener_.stroke_began();
    extend(state, sample);
}

void Capture::forget_hover() {
    for (const Hand hand : kHands) hands_[hand].hover.clear();
}

void Capture::extend(HandState& state, const Sample& sample) {
    if (sample.time - state.last_drawn > kLongestGap && guarded_) {
        end(state, StrokeEnd::tracking_lost);
        return;
    }
    attempt_.strokes[*state.open].samples.push_back(as_logged(sample));
    if (!sample.gap) {
        state.last_drawn = sample.time;
        listener_.stroke_reached(*state.open, sample.pen.pose.position);
    }
    if (++sample_count_ >= kMostSamples) end(state, StrokeEnd::too_long);
}

void Capture::end(HandState& state, StrokeEnd cause) {
    RecordedStroke& stroke = attempt_.strokes[*std::exchange(state.open, std::nullopt)];
    stroke.end = cause;
    state.room = std::exchange(stroke.samples, std::vector{stroke.samples});
    state.room.clear();
    listener_.stroke_ended(stroke);
}

void Capture::interrupt(StrokeEnd cause, std::optional<Hand> only) {
    for (const Hand hand : kHands) {
        if (only.value_or(hand) != hand) continue;
        hands_[hand].armed = false;
        if (hands_[hand].open) end(hands_[hand], cause);
    }
}

std::size_t Capture::finished_strokes() const {
    const std::size_t all = attempt_.strokes.size();
    return std::min(hands_.left.open.value_or(all), hands_.right.open.value_or(all));
}

bool Capture::recentre(Time time) {
    for (const Hand hand : kHands) {
        hands_[hand].guard = {};
        hands_[hand].last_time = std::max(hands_[hand].last_time, time - 1ns);
    }
    const auto is_older = [&](const RecordedStroke& stroke) {
        return stroke.samples.front().time < time;
    };
    if (std::ranges::none_of(attempt_.strokes, is_older)) {
        for (const Hand hand : kHands) drop_before(time, hands_[hand].hover);
        return false;
    }
    interrupt(StrokeEnd::recentred);
    const auto mark = [&](std::vector<Sample>& samples) {
        for (Sample& sample : samples) {
            if (sample.time >= time) sample.gap = Gap::recentred;
        }
    };
    for (RecordedStroke& stroke : attempt_.strokes) mark(stroke.samples);
    for (const Hand hand : kHands) mark(hands_[hand].hover);
    return true;
}

bool Capture::undo() {
    std::vector<RecordedStroke>& strokes = attempt_.strokes;
    if (strokes.empty()) return false;
    Time start;
    do {
        start = attempt_.undone.emplace_back(std::move(strokes.back())).samples.front().time;
        strokes.pop_back();
    } while (!strokes.empty() && strokes.back().samples.back().time >= start);
    return true;
}

Attempt Capture::take(AttemptStatus status, Time time) {
    attempt_.status = status;
    attempt_.time = time;
    sample_count_ = 0;
    for (const Hand hand : kHands) attempt_.hover[hand] = hands_[hand].hover;
    forget_hover();
    return std::exchange(attempt_, {});
}

bool Capture::is_full() const {
    return sample_count_ >= kMostSamples || attempt_.strokes.size() >= kMostStrokes;
}

std::string_view trouble_with(const RecordedStroke& stroke) {
    switch (stroke.end) {
    case StrokeEnd::tracking_lost:
        return "Tracking was lost, which cut the stroke short. Undo to draw it again.";
    case StrokeEnd::focus_lost:
    case StrokeEnd::controller_changed:
        return "The stroke was interrupted. Undo to draw it again.";
    case StrokeEnd::too_long:
        return "This sketch is full. Confirm or clear it.";
    case StrokeEnd::recentred:
    case StrokeEnd::stopped:
        return {};
    case StrokeEnd::released:
        break;
    }
    constexpr Duration kNoticeableGap = 100ms;
    Time last_drawn = stroke.samples.front().time;
    for (const Sample& sample : stroke.samples) {
        if (sample.time - last_drawn > kNoticeableGap && sample.gap)
            return "Tracking was lost for a moment. Undo to draw the stroke again.";
        if (!sample.gap) last_drawn = sample.time;
    }
    return {};
}

}  // namespace airglyph
