// What the recognisers' kernels share. Highway includes this once for each instruction set.
#if defined(AIRGLYPH_SIMD_H) == defined(HWY_TARGET_TOGGLE)
#ifdef AIRGLYPH_SIMD_H
#undef AIRGLYPH_SIMD_H
#else
#define AIRGLYPH_SIMD_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace airglyph::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Vector>
HWY_INLINE auto sum(Vector lanes) {
    return hn::GetLane(hn::SumOfLanes(hn::DFromV<Vector>{}, lanes));
}

template <class Vector>
HWY_INLINE auto least(Vector lanes) {
    return hn::GetLane(hn::MinOfLanes(hn::DFromV<Vector>{}, lanes));
}

template <class Vector>
HWY_INLINE Vector square(Vector lanes) {
    return hn::Mul(lanes, lanes);
}

/// `total` plus the square of the difference.
template <class Vector>
HWY_INLINE Vector add_squared_gap(Vector total, Vector a, Vector b) {
    const Vector gap = hn::Sub(a, b);
    return hn::MulAdd(gap, gap, total);
}

}  // namespace airglyph::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
