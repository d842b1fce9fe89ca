#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace airglyph {

inline constexpr glm::vec3 kRight{1, 0, 0};
inline constexpr glm::vec3 kUp{0, 1, 0};
inline constexpr glm::vec3 kForward{0, 0, -1};

/// A place and an attitude in the world: metres, right-handed, +y up, looking along -z.
struct Pose {
    glm::vec3 position{0};
    glm::quat orientation{1, 0, 0, 0};

    [[nodiscard]] glm::vec3 to_world(glm::vec3 local) const {
        return position + orientation * local;
    }
    [[nodiscard]] Pose to_world(const Pose& local) const {
        return {to_world(local.position), orientation * local.orientation};
    }
    [[nodiscard]] glm::vec3 to_local(glm::vec3 world) const {
        return glm::conjugate(orientation) * (world - position);
    }
    [[nodiscard]] glm::vec3 forward() const { return orientation * kForward; }

    /// The level direction that a head with this pose faces, even when it looks straight down.
    [[nodiscard]] glm::vec3 heading() const {
        const glm::vec3 gaze = forward();
        // As the gaze drops, the crown of the head takes over pointing ahead.
        const glm::vec3 ahead = gaze - gaze.y * std::abs(gaze.y) * (orientation * kUp);
        const glm::vec3 level{ahead.x, 0, ahead.z};
        return glm::length(level) > 1e-6F ? glm::normalize(level) : kForward;
    }

    bool operator==(const Pose&) const = default;
};

/// The rotation that turns -z to `direction`, which must not be vertical, without rolling.
[[nodiscard]] inline glm::quat looking_along(glm::vec3 direction) {
    return glm::quatLookAtRH(glm::normalize(direction), kUp);
}

}  // namespace airglyph
