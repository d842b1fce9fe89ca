#include "core/recognizers/field/example.h"

#include <cmath>
#include <utility>

#include <glm/glm.hpp>

#include "core/recognizers/field/kernels.h"

namespace airglyph::field {
namespace {

constexpr float kDistortionCost = 0.01F;

/// How far a typical distortion of each kind moves a point, on a sketch of unit spread.
glm::vec2 displacement(std::size_t kind, glm::vec2 p) {
    constexpr float kBend = 0.09F;
    const glm::vec2 bow = kBend * (p * p - 1.0F);
    const float taper = 1.4F * kBend * p.x * p.y;
    const std::array<glm::vec2, Example::kTangents> all{{
        0.11F * glm::vec2{-p.y, p.x},  // Turn.
        0.15F * glm::vec2{p.y, p.x},   // Shear.
        0.12F * glm::vec2{p.x, -p.y},  // Aspect.
        0.05F * p,                     // Size.
        {0.1F, 0},
        {0, 0.1F},
        {bow.x, 0},
        {0, bow.y},
        {bow.y, 0},
        {0, bow.x},
        {taper, 0},
        {0, taper},
    }};
    return all[kind];
}

InkMap distorted_ink(std::span<const Piece> pieces, std::size_t kind, float amount) {
    thread_local std::vector<Piece> moved;
    moved.assign(pieces.begin(), pieces.end());
    for (Piece& piece : moved) {
        piece.from += amount * displacement(kind, piece.from);
        piece.to += amount * displacement(kind, piece.to);
    }
    InkMap ink;
    spread_ink(moved, ink);
    return ink;
}

void add_multiple(InkMap& to, float factor, const InkMap& of) {
    for (std::size_t i = 0; i < InkMap::kSize; ++i) to.values[i] += factor * of.values[i];
}

Example::TangentBasis find_tangents(std::span<const Piece> pieces) {
    constexpr std::size_t kTangents = Example::kTangents;
    Example::TangentBasis tangents{};
    // Gram-Schmidt on the tangents, each lengthened by an axis of its own that carries the cost.
    std::array<std::array<float, kTangents>, kTangents> costs{};
    for (std::size_t kind = 0; kind < kTangents; ++kind) {
        InkMap tangent{};
        add_multiple(tangent, 0.5F, distorted_ink(pieces, kind, 1));
        add_multiple(tangent, -0.5F, distorted_ink(pieces, kind, -1));
        InkMap rest = tangent;
        costs[kind][kind] = std::sqrt(kDistortionCost);
        for (std::size_t earlier = 0; earlier < kind; ++earlier) {
            const float overlap = ink_product(tangent, tangents[earlier]);
            add_multiple(rest, -overlap, tangents[earlier]);
            for (std::size_t i = 0; i <= earlier; ++i)
                costs[kind][i] -= overlap * costs[earlier][i];
        }
        float squares = ink_product(rest, rest);
        for (const float cost : costs[kind]) squares += cost * cost;
        const float scale = 1 / std::sqrt(squares);
        add_multiple(tangents[kind], scale, rest);
        for (float& cost : costs[kind]) cost *= scale;
    }

    return tangents;
}

}  // namespace

const Example::TangentBasis& Example::tangents() const {
    std::call_once(has_tangents_, [this] {
        tangents_ = std::make_unique<TangentBasis>(find_tangents(std::exchange(pieces_, {})));
    });
    return *tangents_;
}

Example::Example(const Sketch& sketch) {
    const std::span<const Piece> pieces = describe(sketch, 0, shape);
    pieces_.assign(pieces.begin(), pieces.end());
    glm::mat3 moments{kStiffness};
    for (const auto& step : shape.movement.steps) {
        const glm::vec3 at{step[0], step[1], step[2]};
        moments += glm::outerProduct(at, at) / float{kSteps};
    }
    inverse_moments = glm::inverse(moments);
}

}  // namespace airglyph::field
