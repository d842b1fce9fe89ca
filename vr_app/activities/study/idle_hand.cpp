#include "vr_app/activities/study/idle_hand.h"

#include <algorithm>
#include <utility>

namespace airglyph {
namespace {

/// How far the pen, or a point a hand's width beside it, strayed from where it began. Unlike the
/// length of its path, this does not grow with noise.
float reach_of(const RecordedStroke& stroke) {
    constexpr glm::vec3 kAcross{0.1F, 0, 0};
    const Pose& start = stroke.samples.front().pen.pose;
    float reach = 0;
    for (const Sample& sample : stroke.samples) {
        if (sample.gap) continue;
        reach =
            std::max({reach, glm::distance(start.position, sample.pen.pose.position),
                      glm::distance(start.to_world(kAcross), sample.pen.pose.to_world(kAcross))});
    }
    return reach;
}

bool overlap(const RecordedStroke& a, const RecordedStroke& b) {
    return a.samples.front().time <= b.samples.back().time &&
           b.samples.front().time <= a.samples.back().time;
}

}  // namespace

std::vector<bool> find_strays(std::span<const RecordedStroke> strokes) {
    std::vector<bool> strays(strokes.size());
    if (std::ranges::all_of(strokes,
                            [&](const auto& each) { return each.hand == strokes[0].hand; }))
        return strays;
    PerHand<float> reach;
    for (const RecordedStroke& stroke : strokes) reach[stroke.hand] += reach_of(stroke);
    const Hand idle = reach.left < reach.right ? Hand::left : Hand::right;
    const bool did_far_less = reach[idle] < std::max(reach.left, reach.right) / 4;
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        const auto is_alongside = [&](const RecordedStroke& other) {
            return other.hand != idle && overlap(strokes[i], other);
        };
        strays[i] =
            strokes[i].hand == idle && (did_far_less || std::ranges::any_of(strokes, is_alongside));
    }
    return strays;
}

void set_strays_aside(Attempt& attempt) {
    const std::vector<bool> strays = find_strays(attempt.strokes);
    std::vector<RecordedStroke> all = std::exchange(attempt.strokes, {});
    for (std::size_t i = 0; i < all.size(); ++i)
        (strays[i] ? attempt.stray : attempt.strokes).push_back(std::move(all[i]));
}

}  // namespace airglyph
