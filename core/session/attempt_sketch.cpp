#include "core/session/attempt_sketch.h"

#include <algorithm>
#include <cmath>

#include "core/sketch/frames.h"

namespace airglyph {
namespace {

Time start_of(std::span<const RecordedStroke> strokes) {
    for (const RecordedStroke& stroke : strokes) {
        for (const Sample& sample : stroke.samples) {
            if (!sample.gap) return sample.time;
        }
    }
    return {};
}

Sketch world_sketch(std::span<const RecordedStroke> strokes, Time start, bool with_pressure) {
    Sketch sketch{.timed = true, .placement = {Frame::world}};
    Channel pressure{std::string{kPressureChannel}};
    for (const RecordedStroke& stroke : strokes) {
        sketch.hands.push_back(stroke.hand);
        Stroke& points = sketch.strokes.emplace_back();
        Orientations& orientations = sketch.orientations.emplace_back();
        std::vector<double>& pressures = pressure.strokes.emplace_back();
        for (const Sample& sample : stroke.samples) {
            if (sample.gap) continue;
            const auto add = [&](const Pose& pose, Stroke& places, Orientations& turns) {
                places.push_back({pose.position.x, pose.position.y, pose.position.z,
                                  to_seconds(sample.time - start)});
                turns.emplace_back(pose.orientation);
            };
            add(sample.pen.pose, points, orientations);
            if (sample.head.valid())
                add(sample.head.pose, sketch.head.points, sketch.head.orientations);
            if (with_pressure)
                pressures.push_back(std::round(sample.trigger.value_or(NAN) * 1e6) / 1e6);
        }
    }
    sort_by_time(sketch.head);
    if (with_pressure) sketch.channels.push_back(std::move(pressure));
    return sketch;
}

/// The hand's path since its stroke before.
RecordedStroke approach_to(const RecordedStroke& stroke, const Attempt& attempt) {
    if (stroke.samples.empty()) return {stroke.hand};
    const Time start = stroke.samples.front().time;
    Time since = start - kLongestApproach;
    for (const auto* list : {&attempt.strokes, &attempt.undone, &attempt.stray}) {
        for (const RecordedStroke& other : *list) {
            if (other.hand == stroke.hand && !other.samples.empty() &&
                other.samples.back().time < start)
                since = std::max(since, other.samples.back().time);
        }
    }
    RecordedStroke approach{stroke.hand};
    std::ranges::copy_if(
        attempt.hover[stroke.hand], std::back_inserter(approach.samples),
        [&](const Sample& sample) { return sample.time >= since && sample.time < start; });
    return approach;
}

/// The approaches take no part in placing it, so it is placed like the strokes alone.
Sketch with_approaches(const Attempt& attempt, const Placement& placement, bool with_pressure) {
    std::vector<RecordedStroke> strokes;
    for (const RecordedStroke& stroke : attempt.strokes)
        strokes.insert(strokes.end(), {approach_to(stroke, attempt), stroke});
    Sketch sketch = world_sketch(strokes, start_of(attempt.strokes), with_pressure);
    Channel& pen_down = sketch.channels.emplace_back(Channel{"pen_down"});
    for (std::size_t s = 0; s < strokes.size(); ++s)
        pen_down.strokes.emplace_back(sketch.strokes[s].size(), s % 2);
    sketch.placement = placement;
    sketch.placement.frame = Frame::world;
    move_to(sketch, placement.frame);
    return sketch;
}

Sketch placed(std::span<const RecordedStroke> strokes, SketchView view) {
    Sketch sketch = world_sketch(strokes, start_of(strokes), view.pressure);
    move_to(sketch, view.frame);
    return sketch;
}

Sketch finished(Sketch sketch, bool with_head) {
    if (!with_head) sketch.head = {};
    round_motion(sketch);
    return sketch;
}

}  // namespace

Sketch to_sketch(const Attempt& attempt, SketchView view) {
    Sketch sketch = placed(attempt.strokes, view);
    if (view.pen_up) sketch = with_approaches(attempt, sketch.placement, view.pressure);
    return finished(std::move(sketch), view.head);
}

Sketch to_sketch(std::span<const RecordedStroke> strokes) {
    return finished(placed(strokes, {}), false);
}

std::size_t count_gaps(std::span<const RecordedStroke> strokes) {
    std::size_t gaps = 0;
    for (const RecordedStroke& stroke : strokes) {
        bool in_gap = false;
        for (const Sample& sample : stroke.samples) {
            if (sample.gap && !in_gap) ++gaps;
            in_gap = sample.gap.has_value();
        }
        if (stroke.end != StrokeEnd::released && !in_gap) ++gaps;
    }
    return gaps;
}

}  // namespace airglyph
