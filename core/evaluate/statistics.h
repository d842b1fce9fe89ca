#pragma once

#include <optional>
#include <span>
#include <vector>

namespace airglyph {

struct Estimate {
    double mean;
    std::optional<double> margin;  ///< Half the 95% confidence interval, given two values or more.
};

[[nodiscard]] Estimate estimate_mean(std::span<const double> values);

struct TestResult {
    double statistic;  ///< t or F.
    double freedom;
    std::optional<double> error_freedom;  ///< Only of F.
    double p;                             ///< Two-sided.
};

/// Compares treatments, each measured once on every unit, in the same order: by a paired t-test
/// if there are two, or else by a one-way repeated-measures ANOVA, uncorrected for sphericity.
/// Nothing if there is too little data, or no variation to test against.
[[nodiscard]] std::optional<TestResult> compare_treatments(
    std::span<const std::vector<double>> treatments);

}  // namespace airglyph
