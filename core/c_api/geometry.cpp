#include <cmath>

#include "core/c_api/boundary.h"
#include "core/features/features.h"
#include "core/sketch/canvas.h"
#include "core/sketch/pose.h"

using namespace airglyph;
using namespace airglyph::c_api;

static_assert(kFeatureColumns.size() == AG_FEATURE_COUNT);

namespace {

Sketch finite_copy(const ag_sketch* sketch) {
    Sketch copy;
    copy_in(sketch, copy);
    require_finite(copy);
    return copy;
}

}  // namespace

ag_status ag_to_canvas(const ag_sketch* world, const ag_pose* head, ag_axes axes, ag_point* out) {
    return guarded([&] {
        require(head != nullptr && out != nullptr, "the head or out is null");
        require(axes == AG_AXES_OPENXR || axes == AG_AXES_UNITY, "the axes are not one of ag_axes");
        // Mirroring z makes Unity's axes ours.
        const double flip = axes == AG_AXES_UNITY ? -1 : 1;
        const glm::dvec3 position{head->x, head->y, flip * head->z};
        const glm::dquat turn{head->qw, flip * head->qx, flip * head->qy, head->qz};
        require(std::isfinite(glm::length(position)) && std::isnormal(glm::length(turn)),
                "the head's pose is not finite, or its rotation is zero");

        Sketch sketch = finite_copy(world);
        for (Stroke& stroke : sketch.strokes) {
            for (Point& point : stroke) point.z *= flip;
        }
        move_to_canvas(sketch.strokes,
                       {position, Pose{.orientation = glm::quat{glm::normalize(turn)}}.heading()});
        for (const Stroke& stroke : sketch.strokes) {
            for (const Point& point : stroke) *out++ = {point.x, point.y, point.z, point.t};
        }
    });
}

const char* ag_feature_name(size_t column) {
    return column < kFeatureColumns.size() ? kFeatureColumns[column].name.data() : nullptr;
}

ag_status ag_features(const ag_point* points, size_t count, const ag_feature_options* options,
                      double* out, size_t capacity) {
    return guarded([&] {
        const ag_feature_options given = options != nullptr ? *options : ag_feature_options{};
        FeatureOptions wanted{.literal_arctangent = given.literal_arctangent != 0};
        if (given.resample != 0) wanted.resample = given.resample;
        if (given.smooth_seconds != 0) wanted.smooth_seconds = given.smooth_seconds;
        wanted.check();

        const ag_sketch stroke{points, &count, 1};
        const bool timed = given.untimed == 0;
        const StrokeFeatures features =
            extract_features(finite_copy(&stroke).strokes.front(), timed, wanted);
        require(features.values.empty() || (out != nullptr && features.values.size() <= capacity),
                "out is too small");
        write_feature_rows(features.values, timed, out);
    });
}
