#include "core/recognizers/field/kernels.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/glm.hpp>

// Highway compiles this file once for each instruction set.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/recognizers/field/kernels.cpp"
#include <hwy/foreach_target.h>
#include "core/recognizers/simd.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace airglyph::field::HWY_NAMESPACE {

using namespace simd::HWY_NAMESPACE;
using Eight = hn::CappedTag<float, kLanes>;
using Wide = hn::CappedTag<float, 16>;

constexpr std::size_t kCells = kLanes;  // A row of a grid is one vector.
constexpr std::size_t kKept = 5;        // Cosines along each axis.
constexpr std::size_t kEnds = 4;        // The grid that follows those of the four directions.
constexpr float kReach = 1.78F;         // From the grid's middle to its outer cells.
constexpr float kBlur = 0.45F;
constexpr float kEndsWeight = 0.15F;

using Grid = std::array<Lanes, kCells>;

/// Nearly a Gaussian about `centre`, at each cell of a row.
HWY_INLINE void bell(float centre, Lanes& out) {
    const Eight d;
    constexpr float kCell = 2 * kReach / (kCells - 1);
    for (std::size_t i = 0; i < kCells; i += hn::Lanes(d)) {
        const auto gap = hn::MulAdd(hn::Iota(d, static_cast<float>(i)), hn::Set(d, kCell),
                                    hn::Set(d, -kReach - centre));
        const auto base =
            hn::NegMulAdd(square(gap), hn::Set(d, 1 / (32 * kBlur * kBlur)), hn::Set(d, 1));
        // The floor keeps the sixteenth power clear of denormals, which are slow.
        hn::StoreU(square(square(square(square(hn::Max(base, hn::Set(d, 0.2F)))))), d, &out[i]);
    }
}

HWY_INLINE void stamp(Grid& grid, const Lanes& across, const Lanes& down, float weight) {
    const Eight d;
    for (std::size_t i = 0; i < kCells; i += hn::Lanes(d)) {
        const auto row = hn::Mul(hn::LoadU(d, &across[i]), hn::Set(d, weight));
        HWY_UNROLL(8)
        for (std::size_t r = 0; r < kCells; ++r) {
            hn::StoreU(hn::MulAdd(row, hn::Set(d, down[r]), hn::LoadU(d, &grid[r][i])), d,
                       &grid[r][i]);
        }
    }
}

/// Takes square roots, so that ink drawn twice counts little more than once, and scales the
/// grids to a norm of `weight` between them.
HWY_INLINE void even_out(std::span<Grid> grids, float weight) {
    const Eight d;
    auto total = hn::Set(d, 1e-20F);
    for (const Grid& grid : grids) {
        for (const Lanes& row : grid) {
            for (std::size_t i = 0; i < kCells; i += hn::Lanes(d))
                total = hn::Add(total, hn::LoadU(d, &row[i]));
        }
    }
    const auto scale = hn::Set(d, weight * weight / sum(total));
    for (Grid& grid : grids) {
        for (Lanes& row : grid) {
            for (std::size_t i = 0; i < kCells; i += hn::Lanes(d))
                hn::StoreU(hn::Sqrt(hn::Mul(hn::LoadU(d, &row[i]), scale)), d, &row[i]);
        }
    }
}

/// For each cell, its share in each of the orthonormal cosines that are kept.
Grid cosine_basis() {
    Grid basis{};
    for (std::size_t cell = 0; cell < kCells; ++cell) {
        for (std::size_t k = 0; k < kKept; ++k) {
            const double phase =
                std::numbers::pi * static_cast<double>(k * (2 * cell + 1)) / (2 * kCells);
            basis[cell][k] =
                static_cast<float>(std::sqrt((k == 0 ? 1.0 : 2.0) / kCells) * std::cos(phase));
        }
    }
    return basis;
}

/// Writes the sum of `rows`, each times `factor(row)`.
template <class Factor>
HWY_INLINE void combine(const Grid& rows, const Factor& factor, float* out) {
    const Eight d;
    for (std::size_t i = 0; i < kCells; i += hn::Lanes(d)) {
        auto total = hn::Zero(d);
        for (std::size_t r = 0; r < kCells; ++r)
            total = hn::MulAdd(hn::LoadU(d, &rows[r][i]), hn::Set(d, factor(r)), total);
        hn::StoreU(total, d, out + i);
    }
}

void spread(std::span<const Piece> pieces, InkMap& out) {
    alignas(64) std::array<Grid, kEnds + 1> grids{};
    Lanes across;
    Lanes down;
    for (const Piece& piece : pieces) {
        const glm::vec2 middle = (piece.from + piece.to) / 2.0F;
        bell(middle.x, across);
        bell(middle.y, down);
        // With its angle doubled, a piece is the same whichever way it was drawn. Its weight is
        // shared between the nearer of level and upright, and the nearer diagonal.
        const glm::vec2 run = piece.to - piece.from;
        const glm::vec2 doubled{run.x * run.x - run.y * run.y, 2 * run.x * run.y};
        const float squares = glm::dot(doubled, doubled);
        const float straight = squares > 1e-24F ? doubled.x * doubled.x / squares : 0.5F;
        const float steep =
            piece.steepness > 0.01F ? piece.weight * std::min(piece.steepness, 1.0F) : 0;
        stamp(grids[doubled.x < 0 ? 2 : 0], across, down, (piece.weight - steep) * straight);
        stamp(grids[doubled.y < 0 ? 3 : 1], across, down,
              (piece.weight - steep) * std::max(1 - straight, 0.0F));
        for (std::size_t way = 0; way < kEnds && steep > 0; ++way)
            stamp(grids[way], across, down, steep / kEnds);

        for (const auto& [is_end, at] :
             {std::pair{piece.starts_stroke, piece.from}, std::pair{piece.ends_stroke, piece.to}}) {
            if (!is_end) continue;
            bell(at.x, across);
            bell(at.y, down);
            stamp(grids[kEnds], across, down, 1);
        }
    }
    even_out(std::span{grids}.first(kEnds), 1);
    even_out(std::span{grids}.last(1), kEndsWeight);

    // Each row is written whole, and the next overwrites the zeros at its end.
    static_assert((kEnds + 1) * kKept * kKept + kCells - kKept == InkMap::kSize);
    static const Grid basis = cosine_basis();
    float* next = out.values.data();
    for (const Grid& grid : grids) {
        std::array<Lanes, kKept> rows;
        for (std::size_t k = 0; k < kKept; ++k)
            combine(grid, [&](std::size_t r) { return basis[r][k]; }, rows[k].data());
        for (std::size_t k = 0; k < kKept; ++k, next += kKept)
            combine(basis, [&](std::size_t c) { return rows[k][c]; }, next);
    }
}

float product(const InkMap& a, const InkMap& b) {
    const Wide d;
    auto even = hn::Zero(d);
    auto odd = hn::Zero(d);
    for (std::size_t i = 0; i < InkMap::kSize / 2; i += hn::Lanes(d)) {
        const std::size_t j = i + InkMap::kSize / 2;
        even = hn::MulAdd(hn::Load(d, &a.values[i]), hn::Load(d, &b.values[i]), even);
        odd = hn::MulAdd(hn::Load(d, &a.values[j]), hn::Load(d, &b.values[j]), odd);
    }
    return sum(hn::Add(even, odd));
}

template <std::size_t Size>
HWY_INLINE float squared_distance(const std::array<float, Size>& a,
                                  const std::array<float, Size>& b) {
    const Wide d;
    auto total = hn::Zero(d);
    for (std::size_t i = 0; i < Size; i += hn::Lanes(d))
        total = add_squared_gap(total, hn::Load(d, &a[i]), hn::Load(d, &b[i]));
    return sum(total);
}

void coarse_distance_to_each(std::span<const CoarseShape> shapes, const CoarseShape& query,
                             float* distances) {
    for (const CoarseShape& coarse : shapes) {
        const float astray =
            squared_distance(coarse.waypoints, query.waypoints) / CoarseShape::kWaypoints;
        *distances++ = (squared_distance(coarse.ink.values, query.ink.values) + 0.01F) *
                       (1 + 1.5F * std::min(astray, 1.0F));
    }
}

HWY_INLINE InkMap difference(const InkMap& a, const InkMap& b) {
    const Wide d;
    InkMap out;
    for (std::size_t i = 0; i < InkMap::kSize; i += hn::Lanes(d))
        hn::Store(hn::Sub(hn::Load(d, &a.values[i]), hn::Load(d, &b.values[i])), d, &out.values[i]);
    return out;
}

float forgiving_distance(const Example& example, const InkMap& class_mean, const InkMap& query) {
    constexpr float kTiny = 1e-9F;
    const InkMap gap = difference(query, example.shape.coarse.ink);
    const float whole = product(gap, gap);
    float left = whole;
    for (const InkMap& tangent : example.tangents()) {
        const float along = product(gap, tangent);
        left -= along * along;
    }
    const InkMap inward = difference(class_mean, example.shape.coarse.ink);
    const float along = product(gap, inward);
    const float length = product(inward, inward) + kTiny;
    const float step = std::clamp(along / length, 0.0F, 1.0F);
    return std::max(left * (1 - step * (2 * along - step * length) / (whole + kTiny)), 0.0F) / 2;
}

/// Applies to each lane, from `lane` on, the linear map that best takes it to the query step for
/// step, and returns how far those maps are from the identity.
HWY_INLINE hn::Vec<Eight> fit_in_space(MovementBatch& batch, const Movement& query,
                                       std::size_t lane) {
    const Eight d;
    const auto load = [&](const Lanes& lanes) HWY_ATTR { return hn::Load(d, &lanes[lane]); };
    alignas(64) std::array<std::array<Lanes, 3>, 3> map;
    auto strain = hn::Zero(d);
    for (std::size_t row = 0; row < 3; ++row) {
        auto x = hn::Set(d, row == 0 ? kStiffness : 0);
        auto y = hn::Set(d, row == 1 ? kStiffness : 0);
        auto z = hn::Set(d, row == 2 ? kStiffness : 0);
        for (std::size_t i = 0; i < kSteps; ++i) {
            const auto wanted = hn::Set(d, query.steps[i][row] * (1.0F / kSteps));
            x = hn::MulAdd(wanted, load(batch.steps[i][0]), x);
            y = hn::MulAdd(wanted, load(batch.steps[i][1]), y);
            z = hn::MulAdd(wanted, load(batch.steps[i][2]), z);
        }
        for (std::size_t column = 0; column < 3; ++column) {
            const auto& inverse = batch.inverse_moments[column];
            const auto entry = hn::MulAdd(
                x, load(inverse[0]), hn::MulAdd(y, load(inverse[1]), hn::Mul(z, load(inverse[2]))));
            hn::Store(entry, d, &map[row][column][lane]);
            strain = add_squared_gap(strain, entry, hn::Set(d, row == column ? 1 : 0));
        }
    }
    for (auto& step : batch.steps) {
        for (const std::size_t first : {0, 3}) {
            const auto mapped = [&](std::size_t row) HWY_ATTR {
                return hn::MulAdd(load(map[row][0]), load(step[first]),
                                  hn::MulAdd(load(map[row][1]), load(step[first + 1]),
                                             hn::Mul(load(map[row][2]), load(step[first + 2]))));
            };
            const auto x = mapped(0);
            const auto y = mapped(1);
            const auto z = mapped(2);
            const auto length =
                hn::Sqrt(hn::MulAdd(x, x, hn::MulAdd(y, y, hn::MulAdd(z, z, hn::Set(d, 1e-12F)))));
            const auto scale = first == 0 ? hn::Set(d, 1) : hn::Div(hn::Set(d, 1), length);
            hn::Store(hn::Mul(x, scale), d, &step[first][lane]);
            hn::Store(hn::Mul(y, scale), d, &step[first + 1][lane]);
            hn::Store(hn::Mul(z, scale), d, &step[first + 2][lane]);
        }
    }
    return strain;
}

/// Dynamic time warping within a band, for the lanes from `lane` on.
HWY_INLINE hn::Vec<Eight> warp_in_time(const MovementBatch& batch, const Movement& query,
                                       std::size_t lane) {
    constexpr std::size_t kBand = 4;
    constexpr float kPositionWeight = 0.72F;
    const Eight d;
    const auto unreachable = hn::Set(d, 1e9F);
    alignas(64) std::array<Lanes, kSteps + 1> costs;  // Of the row above, replaced as we go.
    for (Lanes& cost : costs) hn::Store(unreachable, d, &cost[lane]);
    for (std::size_t i = 0; i < kSteps; ++i) {
        const std::size_t first = std::max(i, kBand) - kBand;
        auto diagonal = i == 0 ? hn::Zero(d) : hn::Load(d, &costs[first][lane]);
        auto left = unreachable;
        for (std::size_t j = first; j < std::min(i + kBand + 1, kSteps); ++j) {
            auto place = hn::Zero(d);
            auto way = hn::Zero(d);
            for (std::size_t axis = 0; axis < 3; ++axis) {
                place = add_squared_gap(place, hn::Load(d, &batch.steps[j][axis][lane]),
                                        hn::Set(d, query.steps[i][axis]));
                way = add_squared_gap(way, hn::Load(d, &batch.steps[j][axis + 3][lane]),
                                      hn::Set(d, query.steps[i][axis + 3]));
            }
            const auto above = hn::Load(d, &costs[j + 1][lane]);
            left = hn::Add(hn::MulAdd(place, hn::Set(d, kPositionWeight), way),
                           hn::Min(left, hn::Min(above, diagonal)));
            hn::Store(left, d, &costs[j + 1][lane]);
            diagonal = above;
        }
    }
    return hn::Load(d, &costs[kSteps][lane]);
}

Lanes compare_movements(MovementBatch& batch, const Movement& query) {
    constexpr float kStrainCost = 0.2F;
    const Eight d;
    Lanes distances;
    for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(d)) {
        const auto strain = hn::Mul(fit_in_space(batch, query, lane), hn::Set(d, kStrainCost));
        hn::StoreU(hn::MulAdd(warp_in_time(batch, query, lane), hn::Set(d, 1.0F / kSteps), strain),
                   d, &distances[lane]);
    }
    return distances;
}

}  // namespace airglyph::field::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace airglyph::field {

HWY_EXPORT(spread);
HWY_EXPORT(product);
HWY_EXPORT(coarse_distance_to_each);
HWY_EXPORT(forgiving_distance);
HWY_EXPORT(compare_movements);

void spread_ink(std::span<const Piece> pieces, InkMap& out) {
    HWY_DYNAMIC_DISPATCH(spread)(pieces, out);
}

float ink_product(const InkMap& a, const InkMap& b) {
    return HWY_DYNAMIC_DISPATCH(product)(a, b);
}

void coarse_distances(std::span<const CoarseShape> shapes, const CoarseShape& query,
                      float* distances) {
    HWY_DYNAMIC_DISPATCH(coarse_distance_to_each)(shapes, query, distances);
}

float ink_distance(const Example& example, const InkMap& class_mean, const InkMap& query) {
    return HWY_DYNAMIC_DISPATCH(forgiving_distance)(example, class_mean, query);
}

Lanes movement_distances(MovementBatch& batch, const Movement& query) {
    return HWY_DYNAMIC_DISPATCH(compare_movements)(batch, query);
}

void MovementBatch::set(std::size_t lane, const Example& example, Traversal traversal) {
    const float sign = traversal.reversed ? -1 : 1;
    for (std::size_t i = 0; i < kSteps; ++i) {
        const auto& step = example.shape.movement.steps[traversal.step(i)];
        for (std::size_t axis = 0; axis < 3; ++axis) {
            steps[i][axis][lane] = step[axis];
            steps[i][axis + 3][lane] = sign * step[axis + 3];
        }
    }
    for (int column = 0; column < 3; ++column) {
        for (int row = 0; row < 3; ++row)
            inverse_moments[column][row][lane] = example.inverse_moments[column][row];
    }
}

}  // namespace airglyph::field
#endif
