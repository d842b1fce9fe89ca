#include "core/recognizers/dollar_n/kernels.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <glm/glm.hpp>

// Highway compiles this file once for each instruction set.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/recognizers/dollar_n/kernels.cpp"
#include <hwy/foreach_target.h>
#include "core/recognizers/simd.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace airglyph::dollar_n::HWY_NAMESPACE {

using namespace simd::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, SummaryBlock::kWidth>;
using Doubles = hn::CappedTag<double, SummaryBlock::kWidth>;
using Basis = std::array<std::array<float, kPoints>, kHarmonics>;

template <class Vector>
HWY_INLINE float extent(Vector low, Vector high) {
    const Floats d;
    return hn::GetLane(hn::MaxOfLanes(d, high)) - least(low);
}

/// Applies `map` to each point less `origin`.
HWY_INLINE void transform(Path& path, glm::vec2 origin, const glm::mat2& map) {
    const Floats d;
    for (std::size_t i = 0; i < kPoints; i += hn::Lanes(d)) {
        const auto x = hn::Sub(hn::Load(d, &path.x[i]), hn::Set(d, origin.x));
        const auto y = hn::Sub(hn::Load(d, &path.y[i]), hn::Set(d, origin.y));
        hn::Store(hn::MulAdd(x, hn::Set(d, map[0].x), hn::Mul(y, hn::Set(d, map[1].x))), d,
                  &path.x[i]);
        hn::Store(hn::MulAdd(x, hn::Set(d, map[0].y), hn::Mul(y, hn::Set(d, map[1].y))), d,
                  &path.y[i]);
    }
}

HWY_INLINE glm::vec2 centroid(const Path& path) {
    const Floats d;
    auto x = hn::Zero(d);
    auto y = hn::Zero(d);
    for (std::size_t i = 0; i < kPoints; i += hn::Lanes(d)) {
        x = hn::Add(x, hn::Load(d, &path.x[i]));
        y = hn::Add(y, hn::Load(d, &path.y[i]));
    }
    return glm::vec2{sum(x), sum(y)} / float{kPoints};
}

struct Size {
    glm::vec2 box;
    glm::vec2 squares;
};

HWY_INLINE Size size_of(const Path& path) {
    const Floats d;
    auto left = hn::Load(d, path.x.data());
    auto right = left;
    auto bottom = hn::Load(d, path.y.data());
    auto top = bottom;
    auto xx = hn::Zero(d);
    auto yy = hn::Zero(d);
    for (std::size_t i = 0; i < kPoints; i += hn::Lanes(d)) {
        const auto x = hn::Load(d, &path.x[i]);
        const auto y = hn::Load(d, &path.y[i]);
        left = hn::Min(left, x);
        right = hn::Max(right, x);
        bottom = hn::Min(bottom, y);
        top = hn::Max(top, y);
        xx = hn::MulAdd(x, x, xx);
        yy = hn::MulAdd(y, y, yy);
    }
    return {{extent(left, right), extent(bottom, top)}, {sum(xx), sum(yy)}};
}

/// The rotation that turns +x to the unit vector `direction`.
HWY_INLINE glm::mat2 turn_to(glm::vec2 direction) {
    return {direction.x, direction.y, -direction.y, direction.x};
}

/// The multiple of 45 degrees that is nearest to a unit vector.
HWY_INLINE glm::vec2 nearest_compass_point(glm::vec2 direction) {
    constexpr float kSineOfHalfStep = 0.38268343F;
    return glm::normalize(glm::sign(direction) * glm::step(kSineOfHalfStep, glm::abs(direction)));
}

std::optional<float> normalise_path(Path& path, Method method) {
    constexpr float kNothing = 1e-6F;  // The path's length is 1.
    const glm::vec2 centre = centroid(path);
    const glm::vec2 inward = centre - glm::vec2{path.x[0], path.y[0]};
    const glm::vec2 indicative =
        glm::length(inward) > kNothing ? glm::normalize(inward) : glm::vec2{1, 0};
    transform(path, centre, glm::transpose(turn_to(indicative)));

    auto [box, squares] = size_of(path);
    const float longer = std::max(box.x, box.y);
    if (longer < kNothing) return std::nullopt;
    if (std::min(box.x, box.y) <= 0.25F * longer) box = glm::vec2{longer};
    const bool by_angle = method.measure == Measure::angle;
    const glm::vec2 scale =
        (by_angle ? 1 / std::sqrt(glm::dot(squares, 1.0F / (box * box))) : kSquare) / box;

    constexpr std::size_t kStartPoint = kPoints / 8;
    glm::vec2 start =
        scale * glm::vec2{path.x[kStartPoint] - path.x[0], path.y[kStartPoint] - path.y[0]};
    glm::mat2 map{scale.x, 0, 0, scale.y};
    if (method.rotation == Rotation::bounded) {
        start = turn_to(indicative) * start;
        // The first point lies on -x, so turning back and then snapping it are one turn.
        map = turn_to(by_angle ? nearest_compass_point(indicative) : indicative) * map;
    }
    transform(path, glm::vec2{0}, map);
    return std::atan2(start.y, start.x);
}

float path_similarity(const Path& a, const Path& b) {
    const Floats d;
    auto xx = hn::Zero(d);
    auto yy = hn::Zero(d);
    auto xy = hn::Zero(d);
    auto yx = hn::Zero(d);
    for (std::size_t i = 0; i < kPoints; i += hn::Lanes(d)) {
        const auto ax = hn::Load(d, &a.x[i]);
        const auto ay = hn::Load(d, &a.y[i]);
        const auto bx = hn::Load(d, &b.x[i]);
        const auto by = hn::Load(d, &b.y[i]);
        xx = hn::MulAdd(ax, bx, xx);
        yy = hn::MulAdd(ay, by, yy);
        xy = hn::MulAdd(ax, by, xy);
        yx = hn::MulAdd(ay, bx, yx);
    }
    const glm::vec2 product{sum(hn::Add(xx, yy)), sum(hn::Sub(xy, yx))};
    return std::copysign(glm::length(product), product.x);
}

double path_distance(const Path& a, const Path& b) {
    const Doubles d;
    const hn::Rebind<float, Doubles> narrow;
    auto dot = hn::Zero(d);
    auto cross = hn::Zero(d);
    auto aa = hn::Zero(d);
    auto bb = hn::Zero(d);
    for (std::size_t i = 0; i < kPoints; i += hn::Lanes(d)) {
        const auto ax = hn::PromoteTo(d, hn::Load(narrow, &a.x[i]));
        const auto ay = hn::PromoteTo(d, hn::Load(narrow, &a.y[i]));
        const auto bx = hn::PromoteTo(d, hn::Load(narrow, &b.x[i]));
        const auto by = hn::PromoteTo(d, hn::Load(narrow, &b.y[i]));
        dot = hn::Add(dot, hn::MulAdd(ax, bx, hn::Mul(ay, by)));
        cross = hn::Add(cross, hn::NegMulAdd(ay, bx, hn::Mul(ax, by)));
        aa = hn::Add(aa, hn::MulAdd(ax, ax, hn::Mul(ay, ay)));
        bb = hn::Add(bb, hn::MulAdd(bx, bx, hn::Mul(by, by)));
    }
    // Rounded to floats, the paths are not quite unit vectors.
    const glm::dvec2 product{sum(dot), sum(cross)};
    const double cosine = std::sqrt(glm::dot(product, product) / (sum(aa) * sum(bb)));
    return std::acos(std::copysign(std::min(cosine, 1.0), product.x));
}

HWY_INLINE float mean_gap(const Path& a, const Path& b, float turn) {
    const Floats d;
    const auto cosine = hn::Set(d, std::cos(turn));
    const auto sine = hn::Set(d, std::sin(turn));
    auto total = hn::Zero(d);
    for (std::size_t i = 0; i < kPoints; i += hn::Lanes(d)) {
        const auto x = hn::Load(d, &b.x[i]);
        const auto y = hn::Load(d, &b.y[i]);
        const auto across =
            hn::Sub(hn::NegMulAdd(y, sine, hn::Mul(x, cosine)), hn::Load(d, &a.x[i]));
        const auto up = hn::MulAdd(x, sine, hn::Mul(y, cosine));
        total = hn::Add(total, hn::Sqrt(add_squared_gap(square(across), up, hn::Load(d, &a.y[i]))));
    }
    return sum(total) / kPoints;
}

float search_turns(const Path& a, const Path& b, float bar) {
    // No turn can close the gap between two points' distances from the centre.
    const Floats d;
    auto radial = hn::Zero(d);
    for (std::size_t i = 0; i < kPoints; i += hn::Lanes(d)) {
        const auto radius = [&](const Path& path) HWY_ATTR {
            return hn::Sqrt(
                hn::Add(square(hn::Load(d, &path.x[i])), square(hn::Load(d, &path.y[i]))));
        };
        radial = hn::Add(radial, hn::AbsDiff(radius(a), radius(b)));
    }
    if (sum(radial) / kPoints >= bar) return HUGE_VALF;

    constexpr float kGolden = std::numbers::phi_v<float> - 1;
    float low = glm::radians(-45.0F);
    float high = -low;
    const auto inner = [&](float share) { return low + share * (high - low); };
    float lower_gap = mean_gap(a, b, inner(1 - kGolden));
    float upper_gap = mean_gap(a, b, inner(kGolden));
    while (high - low > glm::radians(2.0F)) {
        if (lower_gap < upper_gap) {
            high = inner(kGolden);
            upper_gap = std::exchange(lower_gap, mean_gap(a, b, inner(1 - kGolden)));
        } else {
            low = inner(1 - kGolden);
            lower_gap = std::exchange(upper_gap, mean_gap(a, b, inner(kGolden)));
        }
    }
    return std::min(lower_gap, upper_gap);
}

/// Orthonormal cosines. The constant one is left out, as a centred path has none of it.
Basis cosine_basis() {
    Basis basis{};
    for (std::size_t k = 0; k < kHarmonics; ++k) {
        const double step = std::numbers::pi * static_cast<double>(k + 1) / kPoints;
        for (std::size_t i = 0; i < kPoints; ++i) {
            const double phase = step * (static_cast<double>(i) + 0.5);
            basis[k][i] = static_cast<float>(std::sqrt(2.0 / kPoints) * std::cos(phase));
        }
    }
    return basis;
}

Summary summarise_path(const Path& path) {
    alignas(64) static const Basis basis = cosine_basis();
    const Floats d;
    Summary summary{};
    float energy = 0;
    for (std::size_t k = 0; k < kHarmonics; ++k) {
        auto x = hn::Zero(d);
        auto y = hn::Zero(d);
        for (std::size_t i = 0; i < kPoints; i += hn::Lanes(d)) {
            const auto wave = hn::Load(d, &basis[k][i]);
            x = hn::MulAdd(wave, hn::Load(d, &path.x[i]), x);
            y = hn::MulAdd(wave, hn::Load(d, &path.y[i]), y);
        }
        summary.x[k] = sum(x);
        summary.y[k] = sum(y);
        energy += summary.x[k] * summary.x[k] + summary.y[k] * summary.y[k];
    }
    constexpr float kRounding = 2e-6F;  // Erring upward keeps the bound a bound.
    summary.rest = std::sqrt(std::max(1 - energy, 0.0F) + kRounding);
    return summary;
}

void bound_blocks(std::span<const SummaryBlock> blocks, const Summary& query, float* bounds) {
    const Floats d;
    for (const SummaryBlock& block : blocks) {
        for (std::size_t i = 0; i < SummaryBlock::kWidth; i += hn::Lanes(d)) {
            auto xx = hn::Zero(d);
            auto yy = hn::Zero(d);
            auto xy = hn::Zero(d);
            auto yx = hn::Zero(d);
            for (std::size_t k = 0; k < kHarmonics; ++k) {
                const auto x = hn::Load(d, &block.x[k][i]);
                const auto y = hn::Load(d, &block.y[k][i]);
                xx = hn::MulAdd(x, hn::Set(d, query.x[k]), xx);
                yy = hn::MulAdd(y, hn::Set(d, query.y[k]), yy);
                xy = hn::MulAdd(x, hn::Set(d, query.y[k]), xy);
                yx = hn::MulAdd(y, hn::Set(d, query.x[k]), yx);
            }
            const auto dot = hn::Add(xx, yy);
            const auto cross = hn::Sub(xy, yx);
            const auto known = hn::Sqrt(hn::MulAdd(dot, dot, hn::Mul(cross, cross)));
            // By Cauchy-Schwarz, the other harmonics add at most the product of their norms.
            hn::StoreU(hn::MulAdd(hn::Load(d, &block.rest[i]), hn::Set(d, query.rest), known), d,
                       bounds + i);
        }
        bounds += SummaryBlock::kWidth;
    }
}

std::size_t first_above(std::span<const float> values, std::size_t from, float bar) {
    const Floats d;
    std::size_t seen = from % hn::Lanes(d);
    for (std::size_t i = from - seen; i < values.size(); i += hn::Lanes(d), seen = 0) {
        const auto above = hn::Gt(hn::LoadU(d, &values[i]), hn::Set(d, bar));
        const auto lane = hn::FindFirstTrue(d, hn::AndNot(hn::FirstN(d, seen), above));
        if (lane >= 0) return i + lane;
    }
    return values.size();
}

std::size_t greatest(std::span<const float> values) {
    const Floats d;
    auto most = hn::LoadU(d, values.data());
    for (std::size_t i = 0; i < values.size(); i += hn::Lanes(d))
        most = hn::Max(most, hn::LoadU(d, &values[i]));
    return first_above(values, 0, std::nextafter(hn::GetLane(hn::MaxOfLanes(d, most)), -HUGE_VALF));
}

}  // namespace airglyph::dollar_n::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace airglyph::dollar_n {

HWY_EXPORT(normalise_path);
HWY_EXPORT(path_similarity);
HWY_EXPORT(path_distance);
HWY_EXPORT(search_turns);
HWY_EXPORT(summarise_path);
HWY_EXPORT(bound_blocks);
HWY_EXPORT(greatest);
HWY_EXPORT(first_above);

std::optional<float> normalise(Path& path, Method method) {
    return HWY_DYNAMIC_DISPATCH(normalise_path)(path, method);
}

float similarity(const Path& a, const Path& b) {
    return HWY_DYNAMIC_DISPATCH(path_similarity)(a, b);
}

double distance(const Path& a, const Path& b) {
    return HWY_DYNAMIC_DISPATCH(path_distance)(a, b);
}

float least_mean_gap(const Path& a, const Path& b, float bar) {
    return HWY_DYNAMIC_DISPATCH(search_turns)(a, b, bar);
}

Summary summarise(const Path& path) {
    return HWY_DYNAMIC_DISPATCH(summarise_path)(path);
}

void bound_similarities(std::span<const SummaryBlock> blocks, const Summary& query, float* bounds) {
    HWY_DYNAMIC_DISPATCH(bound_blocks)(blocks, query, bounds);
}

std::size_t find_greatest(std::span<const float> values) {
    return HWY_DYNAMIC_DISPATCH(greatest)(values);
}

std::size_t find_above(std::span<const float> values, std::size_t from, float bar) {
    return HWY_DYNAMIC_DISPATCH(first_above)(values, from, bar);
}

}  // namespace airglyph::dollar_n
#endif
