#pragma once

#include <array>
#include <span>

#include "core/features/features.h"

namespace airglyph {

/// The features of one or more strokes in brief; docs/features.md defines them.
struct FeatureSummary {
    double points = 0;
    double duration = 0;
    double drawing_time = 0;
    double path_len = 0;
    double start_end_dis = 0;
    double line_sim = 0;
    double area_bbox = 0;
    double len_bbox = 0;
    double angle_bbox = 0;
    double total_turning = 0;
    double overall_sharp = 0;
    double overall_curve = 0;
    double mean_velocity = 0;
    double max_velocity = 0;
    double mean_abs_acceleration = 0;
    double mean_abs_jerk = 0;
    double moving_time = 0;
    double length = 0;
    double width = 0;
    double height = 0;
    double depth = 0;
    double flatness = 0;

    // NaN where the sketch does not say.
    double tilt = NAN;
    double turn = NAN;
    double head_distance = NAN;
    double wrist_rotation = NAN;
    double wrist_twist = NAN;
};

inline constexpr auto kSummaryColumns = std::to_array<FeatureColumn<FeatureSummary>>({
    {"points", &FeatureSummary::points},
    {"duration", &FeatureSummary::duration, true},
    {"drawing_time", &FeatureSummary::drawing_time, true},
    {"path_len", &FeatureSummary::path_len},
    {"start_end_dis", &FeatureSummary::start_end_dis},
    {"line_sim", &FeatureSummary::line_sim},
    {"area_bbox", &FeatureSummary::area_bbox},
    {"len_bbox", &FeatureSummary::len_bbox},
    {"angle_bbox", &FeatureSummary::angle_bbox},
    {"total_turning", &FeatureSummary::total_turning},
    {"overall_sharp", &FeatureSummary::overall_sharp},
    {"overall_curve", &FeatureSummary::overall_curve},
    {"mean_velocity", &FeatureSummary::mean_velocity, true},
    {"max_velocity", &FeatureSummary::max_velocity, true},
    {"mean_abs_acceleration", &FeatureSummary::mean_abs_acceleration, true},
    {"mean_abs_jerk", &FeatureSummary::mean_abs_jerk, true},
    {"moving_time", &FeatureSummary::moving_time, true},
    {"length", &FeatureSummary::length},
    {"width", &FeatureSummary::width},
    {"height", &FeatureSummary::height},
    {"depth", &FeatureSummary::depth},
    {"flatness", &FeatureSummary::flatness},
    {"tilt", &FeatureSummary::tilt},
    {"turn", &FeatureSummary::turn},
    {"head_distance", &FeatureSummary::head_distance},
    {"wrist_rotation", &FeatureSummary::wrist_rotation},
    {"wrist_twist", &FeatureSummary::wrist_twist},
});

/// `strokes` are the features of the sketch's strokes, from the one at `first` on.
[[nodiscard]] FeatureSummary summarise(const Sketch& sketch,
                                       std::span<const StrokeFeatures> strokes,
                                       std::size_t first = 0);

}  // namespace airglyph
