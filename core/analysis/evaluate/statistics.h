#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace airglyph {

struct Estimate {
    double mean;
    std::optional<double> margin;  ///< Half the 95% confidence interval, given two values or more.

    /// The interval's ends, for a share.
    [[nodiscard]] double low() const { return std::max(mean - margin.value_or(0), 0.0); }
    [[nodiscard]] double high() const { return std::min(mean + margin.value_or(0), 1.0); }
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
[[nodiscard]] std::optional<TestResult> compare_within(
    std::span<const std::vector<double>> treatments);

/// The same for groups of different units: by Student's t-test, or a one-way ANOVA. Not Welch's,
/// which takes a small group that is near 100% by chance for an effect.
[[nodiscard]] std::optional<TestResult> compare_between(
    std::span<const std::vector<double>> groups);

/// Holm's adjustment of p-values for their number.
[[nodiscard]] std::vector<double> holm_adjusted(std::span<const double> ps);

}  // namespace airglyph
