#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace airglyph {

/// docs/formats.md defines them.
enum class Frame { canvas, body, world };

constexpr auto names_of(Frame) {
    return std::to_array<std::string_view>({"canvas", "body", "world"});
}

/// How one frame lies in another.
struct Transform {
    glm::dvec3 position{0};
    glm::dquat orientation{1, 0, 0, 0};

    [[nodiscard]] Transform inverse() const {
        return {glm::conjugate(orientation) * -position, glm::conjugate(orientation)};
    }

    bool operator==(const Transform&) const = default;
};

/// The frame that a sketch's numbers are in, and what is known of how to reach the others. The body
/// keeps its heading and velocity for the length of a sketch: a head's sway is not the body's.
struct Placement {
    Frame frame = Frame::canvas;
    double time = 0;                     ///< When the body was as the rest says.
    std::optional<Transform> canvas;     ///< In the body's frame.
    std::optional<glm::dvec3> eyes;      ///< In the world: the body's origin.
    std::optional<glm::dvec3> heading;   ///< In the world: the level direction that the body faced.
    std::optional<glm::dvec3> velocity;  ///< The body's, along its own axes.
    bool guessed = false;                ///< There was no head to find the eyes from.

    [[nodiscard]] bool reaches_body() const { return frame != Frame::canvas || canvas; }

    bool operator==(const Placement&) const = default;
};

}  // namespace airglyph
