#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/recognizers/field/example.h"

// The vector arithmetic of `field`, on the widest instructions that the processor has.
namespace airglyph::field {

void spread_ink(std::span<const Piece> pieces, InkMap& out);

[[nodiscard]] float ink_product(const InkMap& a, const InkMap& b);

/// Writes a rough distance from `query` to each of `shapes`.
void coarse_distances(std::span<const CoarseShape> shapes, const CoarseShape& query,
                      float* distances);

/// Half the squared distance between the inks, less what a slight distortion of the example, or
/// a step from it toward `class_mean`, would explain.
[[nodiscard]] float ink_distance(const Example& example, const InkMap& class_mean,
                                 const InkMap& query);

inline constexpr std::size_t kLanes = 8;
using Lanes = std::array<float, kLanes>;

/// Several examples' movements side by side, to be compared with a query at once.
struct MovementBatch {
    /// A way through a movement: from step `start`, going round past its end.
    struct Traversal {
        std::size_t start = 0;
        bool reversed = false;

        [[nodiscard]] std::size_t step(std::size_t index) const {
            const std::size_t forward = (start + index) % kSteps;
            return reversed ? kSteps - 1 - forward : forward;
        }
    };

    void set(std::size_t lane, const Example& example, Traversal traversal);

    alignas(64) std::array<std::array<Lanes, 6>, kSteps> steps;
    std::array<std::array<Lanes, 3>, 3> inverse_moments;
};

/// For each lane, the mean cost of warping its movement onto the query's in time, after a linear
/// map has fitted it in space. This overwrites the batch's steps.
[[nodiscard]] Lanes movement_distances(MovementBatch& batch, const Movement& query);

}  // namespace airglyph::field
