#pragma once

#include <array>
#include <cstddef>

// The vector arithmetic of $Q and $P+, on the widest instructions that the processor has.
namespace airglyph::point_cloud {

inline constexpr std::size_t kPoints = 32;

/// Points spaced evenly along the ink, scaled to a unit box and centred.
struct Cloud {
    alignas(64) std::array<float, kPoints> x;
    std::array<float, kPoints> y;
    std::array<float, kPoints> turn;  ///< The angle turned at each point over pi; zero for $Q.
};

/// $Q's weighted greedy matching, from several starts and in both directions. Anything that
/// cannot be less than `bar` may be given as `bar`.
[[nodiscard]] float greedy_distance(const Cloud& a, const Cloud& b, float bar);

/// $P+'s matching, in which points may share their nearest.
[[nodiscard]] float flexible_distance(const Cloud& a, const Cloud& b);

}  // namespace airglyph::point_cloud
