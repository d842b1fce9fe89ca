#include "core/session/attempt_sketch.h"

#include <cmath>
#include <optional>

namespace airglyph {

std::vector<Stroke> world_strokes(std::span<const RecordedStroke> strokes) {
    std::vector<Stroke> world;
    std::optional<double> start;
    for (const RecordedStroke& stroke : strokes) {
        Stroke& points = world.emplace_back();
        points.reserve(stroke.samples.size());
        for (const Sample& sample : stroke.samples) {
            if (sample.gap) continue;
            const auto time = static_cast<double>(sample.time);
            if (!start) start = time;
            const glm::vec3 position = sample.pen.pose.position;
            points.push_back({position.x, position.y, position.z, (time - *start) / kSecond});
        }
    }
    return world;
}

Viewer viewer_of(std::span<const RecordedStroke> strokes) {
    glm::dvec3 positions{0};
    glm::dvec3 headings{0};
    double count = 0;
    for (const RecordedStroke& stroke : strokes) {
        for (const Sample& sample : stroke.samples) {
            if (sample.gap || !sample.head.valid()) continue;
            positions += sample.head.pose.position;
            headings += sample.head.pose.heading();
            ++count;
        }
    }
    if (!(glm::length(headings) > 1e-6)) return guess_viewer(world_strokes(strokes));
    return {positions / count, glm::normalize(headings)};
}

Sketch canvas_sketch(std::span<const RecordedStroke> strokes) {
    Sketch sketch{.strokes = world_strokes(strokes), .timed = true};
    move_to_canvas(sketch.strokes, viewer_of(strokes));
    const auto to_micrometre = [](double metres) { return std::round(metres * 1e6) / 1e6 + 0.0; };
    for (Stroke& stroke : sketch.strokes) {
        for (Point& p : stroke)
            p = {to_micrometre(p.x), to_micrometre(p.y), to_micrometre(p.z), p.t};
    }
    return sketch;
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
