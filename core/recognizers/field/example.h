#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <mutex>
#include <vector>

#include <glm/mat3x3.hpp>

#include "core/recognizers/field/shape.h"

namespace airglyph::field {

/// How strongly the map that fits a movement to a query is held to the identity.
inline constexpr float kStiffness = 0.2F;

/// A template, with all that can be worked out before a query comes.
class Example {
public:
    static constexpr std::size_t kTangents = 12;
    using TangentBasis = std::array<InkMap, kTangents>;

    /// The sketch must have no Flaw.
    explicit Example(const Sketch& sketch);

    /// The ways that the ink changes when the sketch is slanted, stretched or bent a little, scaled
    /// so that a difference's squared products with them are the part of it to forgive. This is a
    /// tangent distance (Simard and others, 1993) with a cost on the size of the distortion.
    /// They take 25 times the work of the shape, which is done at the first call.
    [[nodiscard]] const TangentBasis& tangents() const;

    Shape shape;

    /// The inverse of the movement's second moments, stiffened.
    glm::mat3 inverse_moments;

private:
    mutable std::once_flag has_tangents_;
    mutable std::vector<Piece> pieces_;
    mutable std::unique_ptr<const TangentBasis> tangents_;
};

}  // namespace airglyph::field
