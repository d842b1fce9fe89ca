#pragma once

#include <algorithm>

#include <glm/mat4x4.hpp>

#include "core/sketch/pose.h"

namespace airglyph {

/// A point of view. An eye's is lopsided, so each edge has its own tangent.
struct Camera {
    Pose pose;
    float left = -1;
    float right = 1;
    float up = 1;
    float down = -1;

    /// For a screen `aspect` times as wide as it is high; wide enough for all the panels,
    /// or `widened` beyond that.
    [[nodiscard]] static Camera for_screen(const Pose& pose, float aspect, float widened = 1) {
        const float half_height = widened * std::max(0.58F, 1.03F / aspect);
        return {pose, -half_height * aspect, half_height * aspect, half_height, -half_height};
    }

    /// From the world to Vulkan's clip space: y down, depth from 0 to 1.
    [[nodiscard]] glm::mat4 to_clip() const {
        constexpr float kNear = 0.03F;
        constexpr float kFar = 100;
        glm::mat4 projection{0};
        projection[0][0] = 2 / (right - left);
        projection[2][0] = (right + left) / (right - left);
        projection[1][1] = 2 / (down - up);
        projection[2][1] = (down + up) / (down - up);
        projection[2][2] = kFar / (kNear - kFar);
        projection[3][2] = kFar * kNear / (kNear - kFar);
        projection[2][3] = -1;
        glm::mat4 view = glm::mat4_cast(glm::conjugate(pose.orientation));
        view[3] = glm::vec4{pose.to_local(glm::vec3{0}), 1};
        return projection * view;
    }

    /// Takes (x, y, 0, 1) in clip space to the line of sight there, one metre deep, in the world.
    [[nodiscard]] glm::mat4 to_sight() const {
        glm::mat4 local{0};
        local[0][0] = (right - left) / 2;
        local[1][1] = (down - up) / 2;
        local[3] = {(right + left) / 2, (down + up) / 2, -1, 0};
        return glm::mat4_cast(pose.orientation) * local;
    }
};

}  // namespace airglyph
