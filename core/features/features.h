#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/sketch/sketch.h"

namespace airglyph {

/// The fifteen features of one point, from Yuan, Li, Wang, Qu and Zeng (IEEE VR 2024).
/// docs/features.md defines them. All are finite.
struct PointFeatures {
    double len = 0;
    double turning_angle = 0;
    double curvature = 0;
    double velocity = 0;
    double acceleration = 0;
    double jerk = 0;
    double path_len = 0;
    double start_end_dis = 0;
    double line_sim = 0;
    double area_bbox = 0;
    double len_bbox = 0;
    double angle_bbox = 0;
    double total_turning = 0;
    double overall_sharp = 0;
    double overall_curve = 0;
};

template <class Values>
struct FeatureColumn {
    std::string_view name;
    double Values::* value;
    bool needs_time = false;

    /// NaN if it needs times, and there are none.
    [[nodiscard]] double of(const Values& values, bool timed) const {
        return timed || !needs_time ? values.*value : NAN;
    }
};

inline constexpr std::array<FeatureColumn<PointFeatures>, 15> kFeatureColumns{{
    {"len", &PointFeatures::len},
    {"turning_angle", &PointFeatures::turning_angle},
    {"curvature", &PointFeatures::curvature},
    {"velocity", &PointFeatures::velocity, true},
    {"acceleration", &PointFeatures::acceleration, true},
    {"jerk", &PointFeatures::jerk, true},
    {"path_len", &PointFeatures::path_len},
    {"start_end_dis", &PointFeatures::start_end_dis},
    {"line_sim", &PointFeatures::line_sim},
    {"area_bbox", &PointFeatures::area_bbox},
    {"len_bbox", &PointFeatures::len_bbox},
    {"angle_bbox", &PointFeatures::angle_bbox},
    {"total_turning", &PointFeatures::total_turning},
    {"overall_sharp", &PointFeatures::overall_sharp},
    {"overall_curve", &PointFeatures::overall_curve},
}};

/// A quotient that is 0 where there is nothing to divide by.
[[nodiscard]] inline double ratio(double numerator, double denominator) {
    const double quotient = numerator / denominator;
    return std::isfinite(quotient) ? quotient : 0;
}

struct FeatureOptions {
    std::optional<double> smooth_seconds;  ///< Applies to timed strokes only; 0 for raw values.
    std::optional<std::size_t> resample;   ///< Points a stroke, at least 2; follows smoothing.
    bool literal_arctangent = false;       ///< The paper's formula, which folds turns past 90°.

    static constexpr double kLeastSmoothing = 0.001;
    static constexpr std::size_t kMostPoints = 100'000;

    /// Throws std::invalid_argument if a value is out of range.
    void check() const;
};

struct StrokeFeatures {
    Stroke points;  ///< After smoothing and resampling; unless resampled, with times as recorded.
    std::vector<PointFeatures> values;  ///< One a point; kinematics are zero without times.
    std::size_t mended_times = 0;
    Stroke moving;  ///< If it was tracked, its hand_path().
};

/// The stroke's numbers must be finite: see find_flaw().
[[nodiscard]] StrokeFeatures extract_features(const Stroke& stroke, bool timed,
                                              const FeatureOptions& options = {});

/// Whether the sketch is a hand's path through the air, so that its features should leave out the
/// tracker's noise and the rests at each stroke's ends.
[[nodiscard]] bool is_tracked(const Sketch& sketch);

/// Those of each stroke; of the hand's path, if it is_tracked() and smoothing is not 0.
[[nodiscard]] std::vector<StrokeFeatures> extract_features(const Sketch& sketch,
                                                           const FeatureOptions& options = {});

/// What that does to the points: "none", "auto", the seconds, or as in "auto+0.03".
[[nodiscard]] std::string smoothing_of(const Sketch& sketch, const FeatureOptions& options);

/// Fills in velocity, acceleration and jerk, from `len` and the points' times.
void add_kinematics(const Stroke& points, std::span<PointFeatures> out);

/// Writes the values row by row, in the order of kFeatureColumns; NaN for those that need times.
void write_feature_rows(std::span<const PointFeatures> values, bool timed, double* out);

}  // namespace airglyph
