#include "core/session/attempt_sketch.h"

#include <array>
#include <cmath>
#include <optional>

namespace airglyph {
namespace {

Point point_at(glm::vec3 position, double seconds = 0) {
    return {position.x, position.y, position.z, seconds};
}

double to_millionths(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0;
}

Point rounded(const Point& p) {
    return {to_millionths(p.x), to_millionths(p.y), to_millionths(p.z), p.t};
}

/// What the drawn samples say about the canvas.
struct Survey {
    std::vector<Stroke> world;
    Viewer viewer;
    std::optional<Time> start;
};

Survey survey(std::span<const RecordedStroke> strokes) {
    Survey found;
    glm::dvec3 positions{0};
    glm::dvec3 headings{0};
    double count = 0;
    for (const RecordedStroke& stroke : strokes) {
        Stroke& points = found.world.emplace_back();
        for (const Sample& sample : stroke.samples) {
            if (sample.gap) continue;
            if (!found.start) found.start = sample.time;
            points.push_back(point_at(sample.pen.pose.position));
            if (!sample.head.valid()) continue;
            positions += sample.head.pose.position;
            headings += sample.head.pose.heading();
            ++count;
        }
    }
    found.viewer = glm::length(headings) > 1e-6
                       ? Viewer{positions / count, glm::normalize(headings)}
                       : guess_viewer(found.world);
    return found;
}

constexpr std::array kHeadChannels{"head_x",  "head_y",  "head_z", "head_qx",
                                   "head_qy", "head_qz", "head_qw"};

std::array<double, kHeadChannels.size()> head_values(const TrackedPose& head,
                                                     const Canvas& canvas) {
    if (!head.valid()) return {NAN, NAN, NAN, NAN, NAN, NAN, NAN};
    const Point at = canvas.from_world(point_at(head.pose.position));
    const glm::dquat frame =
        glm::quat_cast(glm::dmat3{canvas.right, canvas.up, canvas.toward_drawer});
    const glm::dquat turn = glm::conjugate(frame) * glm::dquat{head.pose.orientation};
    return {at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w};
}

}  // namespace

Sketch to_sketch(std::span<const RecordedStroke> strokes, SketchView view) {
    const Survey found = survey(strokes);
    const Canvas canvas = view.world ? Canvas{} : fit_canvas(found.world, found.viewer);
    Sketch sketch{.timed = true, .in_world = view.world};
    if (view.world) sketch.heading = glm::round(found.viewer.heading * 1e3) / 1e3 + 0.0;
    if (view.head) {
        for (const char* name : kHeadChannels) sketch.channels.push_back({name});
    }
    if (view.pen_up) sketch.channels.push_back({"pen_down"});

    const auto add = [&](const std::vector<Sample>& samples, bool pen_down) {
        Stroke& points = sketch.strokes.emplace_back();
        for (Channel& channel : sketch.channels) channel.strokes.emplace_back();
        for (const Sample& sample : samples) {
            if (sample.gap) continue;
            const double seconds = to_seconds(sample.time - found.start.value_or(Time{}));
            points.push_back(
                rounded(canvas.from_world(point_at(sample.pen.pose.position, seconds))));
            if (view.pen_up) sketch.channels.back().strokes.back().push_back(pen_down ? 1 : 0);
            if (!view.head) continue;
            auto channel = sketch.channels.begin();
            for (const double value : head_values(sample.head, canvas))
                (channel++)->strokes.back().push_back(to_millionths(value));
        }
    };
    for (const RecordedStroke& stroke : strokes) {
        if (view.pen_up) add(stroke.approach, false);
        add(stroke.samples, true);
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
