#include "core/features/features.h"

#include <numbers>

#include "core/features/cleaning.h"
#include "core/sketch/resample.h"
#include "tests/support/helpers.h"

namespace airglyph::testing {
namespace {

using doctest::Approx;
constexpr double kPi = std::numbers::pi;

std::vector<double> mended(const std::vector<double>& times, std::size_t expected_count) {
    Stroke stroke;
    for (const double t : times) stroke.push_back({.t = t});
    CHECK(mend_times(stroke) == expected_count);
    std::vector<double> out;
    for (const Point& point : stroke) out.push_back(point.t);
    return out;
}

TEST_CASE("the features of a 3-4-5 triangle can be checked on paper") {
    const auto values = extract_features({{0, 0, 9, 0}, {3, 0, -9, 1}, {3, 4, 0, 2}}, true).values;

    CHECK(values[1].len == 3);
    CHECK(values[1].turning_angle == Approx(-kPi / 2));
    CHECK(values[1].curvature == Approx(1 / 2.5));
    CHECK(values[1].velocity == 3.5);
    CHECK(values[2].acceleration == -3.5);
    CHECK(values[2].jerk == -7);
    CHECK(values[2].path_len == 7);
    CHECK(values[2].start_end_dis == 5);
    CHECK(values[2].line_sim == Approx(5.0 / 7));
    CHECK(values[2].area_bbox == 12);
    CHECK(values[2].len_bbox == 5);
    CHECK(values[2].angle_bbox == Approx(std::atan(4.0 / 3)));
    CHECK(values[2].total_turning == Approx(kPi / 2));
    CHECK(values[2].overall_sharp == Approx(kPi * kPi / 4));
    CHECK(values[2].overall_curve == Approx(kPi / 14));
}

TEST_CASE("a full reversal turns by plus pi, in any direction") {
    for (const Point far :
         {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}, Point{0.1, 0.3}}) {
        CHECK(extract_features({{}, far, {}}, false).values[1].turning_angle == kPi);
    }
}

TEST_CASE("the literal arctangent folds a sharp turn") {
    const Stroke hairpin{{0, 0}, {1, 0}, {0, -1}};
    CHECK(extract_features(hairpin, false).values[1].turning_angle == Approx(3 * kPi / 4));
    CHECK(extract_features(hairpin, false, {.literal_arctangent = true}).values[1].turning_angle ==
          Approx(-kPi / 4));
}

TEST_CASE("a repeated point does not hide a corner") {
    const auto values = extract_features({{0, 0}, {1, 0}, {1, 0}, {1, -1}}, false).values;
    CHECK(values[1].turning_angle == 0);
    CHECK(values[2].turning_angle == Approx(kPi / 2));
}

TEST_CASE("bad times are spread between their neighbours") {
    using Times = std::vector<double>;
    CHECK(mended({0, 1, 2}, 0) == Times{0, 1, 2});
    CHECK(mended({0, 0, 0, 3}, 2) == Times{0, 1, 2, 3});
    CHECK(mended({0, 2, 1, 3, 4}, 1) == Times{0, 0.5, 1, 3, 4});
    CHECK(mended({0, 1, 90, 3, 4, 5}, 1) == Times{0, 1, 2, 3, 4, 5});
    CHECK(mended({0, 2, 2}, 1) == Times{0, 2, 4});
    CHECK(mended({7, 7, 7}, 2) == Times{7, 7, 7});
}

TEST_CASE("speeds use mended times, while the points keep theirs") {
    const Stroke stroke{{0, 0, 0, 0}, {1, 0, 0, 0}, {2, 0, 0, 0}, {3, 0, 0, 3}};
    const StrokeFeatures features = extract_features(stroke, true);
    CHECK(features.values[1].velocity == 1);
    CHECK(features.points == stroke);
}

TEST_CASE("no feature is ever NaN or infinite") {
    std::mt19937 random{5};
    const std::vector<double> awkward{0, 0, 1, -1, 1e-320, 1e-160, 1e28, -1e28};
    const auto any = [&] { return awkward[random() % awkward.size()]; };
    for (int trial = 0; trial < 3000; ++trial) {
        Stroke stroke(1 + random() % 7);
        for (Point& point : stroke) point = {any(), any(), any(), any()};
        FeatureOptions options{.literal_arctangent = trial % 5 == 0};
        if (trial % 2 == 0) options.resample = 5;
        if (trial % 3 == 0) options.smooth_seconds = 0.5;
        for (const PointFeatures& point : extract_features(stroke, true, options).values) {
            for (const auto& column : kFeatureColumns) REQUIRE(std::isfinite(point.*column.value));
        }
    }
}

TEST_CASE("resampling ignores where the hand slowed down, and carries depth and time") {
    const Stroke out = resample({{0, 0, 0, 0}, {0.5, 0, 1, 10}, {0.5, 0, 1, 20}, {3, 0, 6, 25}}, 4);
    CHECK(out.front() == Point{0, 0, 0, 0});
    CHECK(out[1].x == Approx(1));
    CHECK(out[2].z == Approx(4));
    CHECK(out[2].t == Approx(23));
    CHECK(out.back() == Point{3, 0, 6, 25});
    CHECK(resample({{1, 2}}, 3) == Stroke(3, {1, 2}));
}

TEST_CASE("smoothing removes tremor and leaves steady motion, up to the ends") {
    Stroke stroke;
    for (int i = 0; i <= 100; ++i)
        stroke.push_back({i * 0.01, i % 2 == 0 ? 0.01 : -0.01, 0, i * 0.01});
    const Stroke smoothed = smooth(stroke, 0.04);
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        CHECK(smoothed[i].x == Approx(stroke[i].x));
        CHECK(std::abs(smoothed[i].y) < 0.003);
    }
}

}  // namespace
}  // namespace airglyph::testing
