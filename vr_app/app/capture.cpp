#include "vr_app/app/capture.h"

#include <algorithm>
#include <utility>

#include "vr_app/input/sampling.h"

namespace airglyph {

namespace {

void trim(std::vector<Sample>& approach, Time now) {
    approach.erase(
        approach.begin(),
        std::ranges::lower_bound(approach, now - Capture::kLongestApproach, {}, &Sample::time));
}

}  // namespace

Capture::Capture(Listener& listener, bool guarded) : listener_{listener}, guarded_{guarded} {
    room_.reserve(kMostSamples);
    // Enough at the highest rate of sampling.
    for (const Hand hand : kHands) hands_[hand].approach.reserve(2 * kLongestApproach / 1ms + 2);
}

void Capture::add(Hand hand, Sample sample, bool may_begin) {
    HandState& state = hands_[hand];
    if (sample.time <= state.last_time) return;
    state.last_time = sample.time;
    const bool drawing = drawing_ == hand;
    if (guarded_) sample.gap = state.guard.judge(sample, drawing);
    if (!sample.gap && !sample.pen.valid()) sample.gap = Gap::untracked;
    if (sample.trigger && !sample.gap) ++state.good_samples;

    // An inactive controller reads zero, which must not pass for a release.
    if (!sample.trigger) {
        state.armed = false;
        if (drawing) end(StrokeEnd::tracking_lost);
        return;
    }
    if (*sample.trigger < kTriggerReleased) {
        state.armed = true;
        if (drawing) end(StrokeEnd::released);
    } else if (drawing) {
        extend(sample);
    } else if (state.armed && *sample.trigger > kTriggerPressed) {
        const bool allowed = may_begin && !drawing_ && !is_full();
        state.armed = allowed && sample.gap;  // The stroke begins when tracking does.
        if (allowed && !sample.gap) begin(hand, sample);
    }
    if (drawing_ != hand) hover(state, sample);
}

void Capture::hover(HandState& state, const Sample& sample) {
    state.approach.push_back(sample);
    // Trimming only when there is twice too much keeps this cheap.
    if (sample.time - state.approach.front().time > 2 * kLongestApproach)
        trim(state.approach, sample.time);
}

void Capture::begin(Hand hand, const Sample& sample) {
    std::vector<Sample>& approach = hands_[hand].approach;
    trim(approach, sample.time);
    attempt_.strokes.push_back({.hand = hand, .samples = std::move(room_), .approach = approach});
    sample_count_ += approach.size();
    drawing_ = hand;
    last_drawn_ = sample.time;
    listener_.stroke_began();
    extend(sample);
}

void Capture::forget_approaches() {
    for (const Hand hand : kHands) hands_[hand].approach.clear();
}

void Capture::extend(const Sample& sample) {
    if (sample.time - last_drawn_ > kLongestGap && guarded_) {
        end(StrokeEnd::tracking_lost);
        return;
    }
    attempt_.strokes.back().samples.push_back(sample);
    if (!sample.gap) {
        last_drawn_ = sample.time;
        listener_.stroke_reached(sample.pen.pose.position);
    }
    if (++sample_count_ >= kMostSamples) end(StrokeEnd::too_long);
}

void Capture::end(StrokeEnd cause) {
    RecordedStroke& stroke = attempt_.strokes.back();
    stroke.end = cause;
    room_ = std::exchange(stroke.samples, std::vector{stroke.samples});
    room_.clear();
    drawing_.reset();
    forget_approaches();
    listener_.stroke_ended(stroke);
}

void Capture::interrupt(StrokeEnd cause) {
    for (const Hand hand : kHands) hands_[hand].armed = false;
    if (drawing_) end(cause);
}

bool Capture::recentre(Time time) {
    for (const Hand hand : kHands) {
        hands_[hand].guard = {};
        hands_[hand].last_time = std::max(hands_[hand].last_time, time - 1ns);
    }
    forget_approaches();
    if (attempt_.strokes.empty()) return false;
    if (RecordedStroke& first = attempt_.strokes.front(); first.samples.front().time >= time) {
        first.approach.clear();
        return false;
    }
    interrupt(StrokeEnd::recentred);
    for (RecordedStroke& stroke : attempt_.strokes) {
        for (auto* samples : {&stroke.approach, &stroke.samples}) {
            for (Sample& sample : *samples) {
                if (sample.time >= time) sample.gap = Gap::recentred;
            }
        }
    }
    return true;
}

bool Capture::undo() {
    if (attempt_.strokes.empty()) return false;
    attempt_.undone.push_back(std::move(attempt_.strokes.back()));
    attempt_.strokes.pop_back();
    return true;
}

Attempt Capture::take(AttemptStatus status, Time time) {
    attempt_.status = status;
    attempt_.time = time;
    sample_count_ = 0;
    forget_approaches();
    return std::exchange(attempt_, {});
}

bool Capture::is_full() const {
    return sample_count_ >= kMostSamples || attempt_.strokes.size() >= kMostStrokes;
}

}  // namespace airglyph
