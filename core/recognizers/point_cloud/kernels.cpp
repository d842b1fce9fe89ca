#include "core/recognizers/point_cloud/kernels.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

// Highway compiles this file once for each instruction set.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/recognizers/point_cloud/kernels.cpp"
#include <hwy/foreach_target.h>
#include "core/recognizers/simd.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace airglyph::point_cloud::HWY_NAMESPACE {

using namespace simd::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using Integers = hn::RebindToSigned<Floats>;

// A key is a squared distance whose lowest bits are given over to a point's index. Positive floats
// sort as their bits do, so the least key names the nearest point.
using Key = std::int32_t;
using Keys = std::array<Key, kPoints>;
constexpr Key kIndexBits = kPoints - 1;
constexpr Key kTaken = 0x7F000000;

HWY_INLINE float squared_distance_of(Key key) {
    return std::bit_cast<float>(key & ~kIndexBits);
}

/// From each point of one cloud to those of the other.
struct Gaps {
    alignas(64) std::array<Keys, kPoints> keys;
    Keys nearest;
};

HWY_INLINE void measure(const Cloud& from, const Cloud& to, Gaps& out) {
    const Floats d;
    const Integers di;
    for (std::size_t i = 0; i < kPoints; ++i) {
        auto nearest = hn::Set(di, kTaken);
        for (std::size_t j = 0; j < kPoints; j += hn::Lanes(d)) {
            auto squares =
                add_squared_gap(hn::Zero(d), hn::Load(d, &to.x[j]), hn::Set(d, from.x[i]));
            squares = add_squared_gap(squares, hn::Load(d, &to.y[j]), hn::Set(d, from.y[i]));
            squares = add_squared_gap(squares, hn::Load(d, &to.turn[j]), hn::Set(d, from.turn[i]));
            const auto keys = hn::Or(hn::AndNot(hn::Set(di, kIndexBits), hn::BitCast(di, squares)),
                                     hn::Iota(di, static_cast<Key>(j)));
            hn::Store(keys, di, &out.keys[i][j]);
            nearest = hn::Min(nearest, keys);
        }
        out.nearest[i] = least(nearest);
    }
}

HWY_INLINE float match_greedily(const Gaps& gaps, std::size_t start, float bar) {
    // No point can do better than its nearest, which bounds what is still to come.
    const auto best_case = [&](std::size_t n) {
        return static_cast<float>(kPoints - n) *
               squared_distance_of(gaps.nearest[(start + n) % kPoints]);
    };
    float total = 0;
    for (std::size_t n = 0; n < kPoints; ++n) total += best_case(n);

    const Integers d;
    alignas(64) Keys taken{};
    for (std::size_t n = 0; n < kPoints && total < bar; ++n) {
        const Keys& keys = gaps.keys[(start + n) % kPoints];
        auto nearest = hn::Set(d, kTaken);
        for (std::size_t j = 0; j < kPoints; j += hn::Lanes(d))
            nearest = hn::Min(nearest, hn::Max(hn::Load(d, &keys[j]), hn::Load(d, &taken[j])));
        const Key key = least(nearest);
        taken[key & kIndexBits] = kTaken;
        total += static_cast<float>(kPoints - n) * squared_distance_of(key) - best_case(n);
    }
    return std::min(total, bar);
}

float greedy(const Cloud& a, const Cloud& b, float bar) {
    constexpr std::size_t kStride = 5;  // The square root of the number of points.
    Gaps gaps;
    for (const bool forward : {true, false}) {
        measure(forward ? a : b, forward ? b : a, gaps);
        for (std::size_t start = 0; start < kPoints; start += kStride)
            bar = match_greedily(gaps, start, bar);
    }
    return bar;
}

/// Each point goes to its nearest; so, then, does each of the other cloud's that none went to.
HWY_INLINE float match_flexibly(const Keys& nearest, const Keys& nearest_back) {
    std::uint32_t reached = 0;
    float total = 0;
    for (const Key key : nearest) {
        reached |= 1U << (key & kIndexBits);
        total += std::sqrt(squared_distance_of(key));
    }
    for (std::size_t j = 0; j < kPoints; ++j) {
        total += static_cast<float>(~reached >> j & 1U) *
                 std::sqrt(squared_distance_of(nearest_back[j]));
    }
    return total;
}

float flexible(const Cloud& a, const Cloud& b) {
    Gaps there;
    Gaps back;
    measure(a, b, there);
    measure(b, a, back);
    return std::min(match_flexibly(there.nearest, back.nearest),
                    match_flexibly(back.nearest, there.nearest));
}

}  // namespace airglyph::point_cloud::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace airglyph::point_cloud {

HWY_EXPORT(greedy);
HWY_EXPORT(flexible);

float greedy_distance(const Cloud& a, const Cloud& b, float bar) {
    return HWY_DYNAMIC_DISPATCH(greedy)(a, b, bar);
}

float flexible_distance(const Cloud& a, const Cloud& b) {
    return HWY_DYNAMIC_DISPATCH(flexible)(a, b);
}

}  // namespace airglyph::point_cloud
#endif
