// Between ag_motion and our sketches.
#include <cmath>

#include "core/c_api/boundary.h"
#include "core/sketch/frames.h"

namespace airglyph::c_api {
namespace {

void require_size(const ag_motion* motion) {
    require(motion != nullptr, "the motion is null");
    require(motion->size >= sizeof(ag_motion), "the motion's size must be sizeof(ag_motion)");
}

/// Mirroring z makes Unity's axes ours.
glm::dquat rotation_of(const ag_rotation& given, double flip) {
    const glm::dquat turn{given.w, flip * given.x, flip * given.y, given.z};
    require(std::isnormal(glm::length(turn)), "a rotation is zero, or is not finite");
    return glm::normalize(turn);
}

Transform transform_of(const ag_pose& pose, double flip) {
    const glm::dvec3 position{pose.x, pose.y, flip * pose.z};
    require(glm::length(position) < kLargestNumber, "a pose is not finite");
    return {position, rotation_of({pose.qx, pose.qy, pose.qz, pose.qw}, flip)};
}

}  // namespace

void copy_in(const ag_motion* motion, Sketch& out) {
    require_size(motion);
    require(motion->axes == AG_AXES_OPENXR || motion->axes == AG_AXES_UNITY,
            "the axes are not one of ag_axes");
    const double flip = motion->head != nullptr && motion->axes == AG_AXES_UNITY ? -1 : 1;
    copy_in(&motion->sketch, out);
    const ag_rotation* turn = motion->orientations;
    for (std::size_t s = 0; s < out.strokes.size(); ++s) {
        for (Point& point : out.strokes[s]) point.z *= flip;
        if (motion->hands != nullptr) {
            require(motion->hands[s] == AG_HAND_LEFT || motion->hands[s] == AG_HAND_RIGHT,
                    "a hand is not one of ag_hand");
            out.hands.push_back(motion->hands[s] == AG_HAND_LEFT ? Hand::left : Hand::right);
        }
        if (turn == nullptr) continue;
        Orientations& turns = out.orientations.emplace_back();
        while (turns.size() < out.strokes[s].size()) turns.push_back(rotation_of(*turn++, flip));
    }
    if (motion->head == nullptr) {
        if (motion->canvas != nullptr) out.placement.canvas = transform_of(*motion->canvas, 1);
        return;
    }
    const auto [eyes, gaze] = transform_of(*motion->head, flip);
    out.placement.frame = Frame::world;
    out.head = {{{eyes.x, eyes.y, eyes.z}}, {gaze}};
    if (find_flaw(out) != Flaw::not_finite) move_to(out, Frame::canvas);
}

void copy_out(const Sketch& sketch, ag_motion* out) {
    require_size(out);
    thread_local struct {
        std::vector<ag_point> points;
        std::vector<std::size_t> sizes;
        std::vector<ag_hand> hands;
        std::vector<ag_rotation> turns;
        ag_pose canvas;
    } kept;
    kept = {};
    for (const Stroke& stroke : sketch.strokes) {
        kept.sizes.push_back(stroke.size());
        for (const Point& point : stroke)
            kept.points.push_back({point.x, point.y, point.z, point.t});
    }
    for (const Hand hand : sketch.hands)
        kept.hands.push_back(hand == Hand::left ? AG_HAND_LEFT : AG_HAND_RIGHT);
    for (const Orientations& turns : sketch.orientations) {
        for (const glm::dquat& q : turns) kept.turns.push_back({q.x, q.y, q.z, q.w});
    }
    const auto [p, q] = sketch.placement.canvas.value_or(Transform{});
    kept.canvas = {p.x, p.y, p.z, q.x, q.y, q.z, q.w};
    *out = {.size = sizeof(ag_motion),
            .sketch = {kept.points.data(), kept.sizes.data(), kept.sizes.size()},
            .hands = kept.hands.empty() ? nullptr : kept.hands.data(),
            .orientations = kept.turns.empty() ? nullptr : kept.turns.data(),
            .canvas = sketch.placement.canvas ? &kept.canvas : nullptr};
}

}  // namespace airglyph::c_api
