#pragma once

#include <array>
#include <cstddef>

#include <glm/mat3x3.hpp>

#include "core/recognizers/field/shape.h"

namespace airglyph::field {

/// How strongly the map that fits a movement to a query is held to the identity.
inline constexpr float kStiffness = 0.2F;

/// A template, with all that can be worked out before a query comes.
struct Example {
    static constexpr std::size_t kSlacks = 12;

    /// The sketch must have no Flaw.
    explicit Example(const Sketch& sketch);

    Shape shape;

    /// The ways that the ink changes when the sketch is slanted, stretched or bent a little, scaled
    /// so that a difference's squared products with them are the part of it to forgive. This is a
    /// tangent distance (Simard and others, 1993) with a cost on the size of the distortion.
    std::array<Ink, kSlacks> slacks;

    /// The inverse of the movement's second moments, stiffened.
    glm::mat3 inverse_moments;
};

}  // namespace airglyph::field
