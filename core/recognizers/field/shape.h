#pragma once

#include <array>
#include <cstddef>
#include <span>

#include <glm/vec2.hpp>

#include "core/sketch/sketch.h"

// The two descriptions of a sketch that `field` compares. docs/recognizers.md explains them.
namespace airglyph::field {

/// Where the ink lies and which way it runs, whatever the order that it was drawn in: the lowest
/// cosine-transform coefficients of five grids, four for directions and one for stroke ends.
struct InkMap {
    static constexpr std::size_t kSize = 128;

    alignas(64) std::array<float, kSize> values;
};

inline constexpr std::size_t kSteps = 24;

/// How the hand moved, in equal steps through the air and all: for each, x, y and z (centred, at
/// unit RMS radius) and then the unit direction.
struct Movement {
    std::array<std::array<float, 6>, kSteps> steps;
};

/// All that is needed to draw up a shortlist.
struct CoarseShape {
    static constexpr std::size_t kWaypoints = 5;

    InkMap ink;
    alignas(64) std::array<float, 16> waypoints;  ///< Positions along the movement.
};

struct Shape {
    CoarseShape coarse;
    Movement movement;
    std::size_t strokes = 0;
};

/// A short straight run of ink, centred and scaled with its sketch.
struct Piece {
    glm::vec2 from;
    glm::vec2 to;
    float weight;
    /// The share of it that runs in depth, and so has no direction on the canvas.
    float steepness;
    bool starts_stroke;
    bool ends_stroke;
};

/// Describes a sketch without a Flaw, turned by `turn` radians, and returns the pieces of its ink.
/// Those last until this thread's next call. Allocates only to grow per-thread buffers.
std::span<const Piece> describe(const Sketch& sketch, float turn, Shape& out);

}  // namespace airglyph::field
