#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "core/recognizers/dollar_n/path.h"

// The vector arithmetic of $N, on the widest instructions that the processor has.
namespace airglyph::dollar_n {

/// Turns a traced path into the one that is compared: centred, scaled in the frame of its
/// indicative angle, and turned as `method` asks. Returns the angle at which it sets off, or
/// nothing if all its points coincide.
[[nodiscard]] std::optional<float> normalise(Path& path, Method method);

/// The cosine of the angle between two normalised paths, at their best mutual rotation.
[[nodiscard]] float similarity(const Path& a, const Path& b);

/// That angle itself. It takes double precision, as floats cannot resolve it near zero.
[[nodiscard]] double distance(const Path& a, const Path& b);

/// The least mean distance between matching points that a golden-section search finds, turning
/// `b` by up to 45 degrees. Anything that cannot be less than `bar` may be given as infinite.
[[nodiscard]] float least_mean_gap(const Path& a, const Path& b, float bar);

inline constexpr std::size_t kHarmonics = 6;

/// A normalised path in brief: its lowest cosine-transform coefficients, and the norm of the rest.
struct Summary {
    std::array<float, kHarmonics> x;
    std::array<float, kHarmonics> y;
    float rest;
};

[[nodiscard]] Summary summarise(const Path& path);

/// Summaries side by side, so that one vector holds the same coefficient of several.
struct SummaryBlock {
    static constexpr std::size_t kWidth = 16;
    using Row = std::array<float, kWidth>;

    alignas(64) std::array<Row, kHarmonics> x{};
    std::array<Row, kHarmonics> y{};
    Row rest{};
};

/// Writes an upper bound on the similarity of `query` to each path of `blocks`.
void bound_similarities(std::span<const SummaryBlock> blocks, const Summary& query, float* bounds);

/// The position of the greatest value. The size must be a multiple of SummaryBlock::kWidth.
[[nodiscard]] std::size_t find_greatest(std::span<const float> values);

/// The first position from `from` on whose value exceeds `bar`, or the size if none does.
/// The size must be a multiple of SummaryBlock::kWidth.
[[nodiscard]] std::size_t find_above(std::span<const float> values, std::size_t from, float bar);

}  // namespace airglyph::dollar_n
