#include "vr_app/ui/pens.h"

namespace airglyph {

void add_pens(const FrameInput& input, const Capture& capture, Scene& scene) {
    std::vector<Capsule>& props = scene.props;
    for (const Hand hand : kHands) {
        const HandInput& in = input.hands[hand];
        if (!input.focused || !in.active || !in.pen.valid()) continue;
        const Pose& pen = in.pen.pose;
        const bool tracked = in.pen.has(TrackedPose::kPositionTracked);
        const glm::vec3 neck = pen.to_world(glm::vec3{0, 0, 0.035F});
        props.push_back(rod(pen.position, pen.position, 1.25F * Ink::kRadius,
                            tracked ? palette::kAccent : palette::kWarning));
        props.push_back({pen.position, 0.002F, neck, 0.007F, palette::kText, palette::kPen});
        props.push_back(rod(neck, pen.to_world(glm::vec3{0, 0, 0.13F}), 0.007F, palette::kPen));

        // The ink is sampled a little in the past; this closes the distance to the tip.
        const auto open = capture.open_stroke(hand);
        if (!open || !tracked || capture.strokes()[*open].samples.back().gap) continue;
        if (const glm::vec3 end = scene.ink.end_of(*open); glm::distance(end, pen.position) < 0.2F)
            props.push_back(rod(end, pen.position, Ink::kRadius, palette::kInk));
    }
}

}  // namespace airglyph
