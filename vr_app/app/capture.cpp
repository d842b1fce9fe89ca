#include "vr_app/app/capture.h"

#include <algorithm>
#include <utility>

#include "vr_app/input/sampling.h"

namespace airglyph {

void Capture::add(Hand hand, Sample sample, bool may_begin) {
    HandState& state = hands_[hand];
    if (sample.time <= state.last_time) return;
    state.last_time = sample.time;
    const bool drawing = drawing_ == hand;
    if (guarded_) sample.gap = state.guard.judge(sample, drawing);

    // An inactive controller reads zero, which must not pass for a release.
    if (!sample.trigger) {
        state.armed = false;
        if (drawing) end(StrokeEnd::tracking_lost);
    } else if (*sample.trigger < kTriggerReleased) {
        state.armed = true;
        if (drawing) end(StrokeEnd::released);
    } else if (drawing) {
        extend(sample);
    } else if (state.armed && *sample.trigger > kTriggerPressed) {
        const bool allowed = may_begin && !drawing_ && !is_full();
        if (allowed && sample.gap) return;  // The stroke begins when tracking does.
        state.armed = false;
        if (!allowed) return;
        drawing_ = hand;
        last_drawn_ = sample.time;
        attempt_.strokes.push_back({.hand = hand});
        listener_.stroke_began();
        extend(sample);
    }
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
    attempt_.strokes.back().end = cause;
    drawing_.reset();
    listener_.stroke_ended(attempt_.strokes.back());
}

void Capture::interrupt(StrokeEnd cause) {
    for (const Hand hand : kHands) hands_[hand].armed = false;
    if (drawing_) end(cause);
}

bool Capture::recentre(Time time) {
    for (const Hand hand : kHands) {
        hands_[hand].guard = {};
        hands_[hand].last_time = std::max(hands_[hand].last_time, time - 1);
    }
    if (attempt_.strokes.empty() || attempt_.strokes.front().samples.front().time >= time) {
        return false;
    }
    interrupt(StrokeEnd::recentred);
    for (RecordedStroke& stroke : attempt_.strokes) {
        for (Sample& sample : stroke.samples) {
            if (sample.time >= time) sample.gap = Gap::recentred;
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
    return std::exchange(attempt_, {});
}

bool Capture::is_full() const {
    return sample_count_ >= kMostSamples || attempt_.strokes.size() >= kMostStrokes;
}

}  // namespace airglyph
