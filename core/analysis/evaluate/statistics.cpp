#include "core/analysis/evaluate/statistics.h"

#include <cmath>
#include <numeric>

#include <boost/math/special_functions/beta.hpp>

namespace airglyph {
namespace {

using DoublesOnly = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

double mean_of(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// The chance of a greater F. The square of t is an F with one degree of freedom.
double f_tail(double f, double freedom, double error_freedom) {
    return boost::math::ibeta(error_freedom / 2, freedom / 2,
                              error_freedom / (error_freedom + freedom * f), DoublesOnly{});
}

/// From sums of squares. Two levels get a t, whose sign is that of `first_effect`.
std::optional<TestResult> f_test(double between, double freedom, double error, double error_freedom,
                                 double first_effect) {
    if (error < 1e-20) return std::nullopt;
    const double f = between / freedom / (error / error_freedom);
    const double p = f_tail(f, freedom, error_freedom);
    if (freedom > 1) return TestResult{f, freedom, error_freedom, p};
    return TestResult{std::copysign(std::sqrt(f), first_effect), error_freedom, std::nullopt, p};
}

}  // namespace

Estimate estimate_mean(std::span<const double> values) {
    const double mean = mean_of(values);
    if (values.size() < 2) return {mean};
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    const auto freedom = static_cast<double>(values.size() - 1);
    const double t_squared =
        freedom / boost::math::ibeta_inv(freedom / 2, 0.5, 0.05, DoublesOnly{}) - freedom;
    return {mean, std::sqrt(t_squared * squares / freedom / (freedom + 1))};
}

std::optional<TestResult> compare_within(std::span<const std::vector<double>> treatments) {
    if (treatments.size() < 2 || treatments.front().size() < 2) return std::nullopt;
    const auto levels = static_cast<double>(treatments.size());
    std::vector<double> unit_means(treatments.front().size());
    for (const auto& values : treatments) {
        for (std::size_t unit = 0; unit < values.size(); ++unit)
            unit_means[unit] += values[unit] / levels;
    }
    const double grand = mean_of(unit_means);
    double between = 0;
    double error = 0;
    for (const auto& values : treatments) {
        const double effect = mean_of(values) - grand;
        for (std::size_t unit = 0; unit < values.size(); ++unit) {
            between += effect * effect;
            error += std::pow(values[unit] - unit_means[unit] - effect, 2);
        }
    }
    return f_test(between, levels - 1, error,
                  (levels - 1) * static_cast<double>(unit_means.size() - 1),
                  mean_of(treatments[0]) - grand);
}

std::optional<TestResult> compare_between(std::span<const std::vector<double>> groups) {
    if (groups.size() < 2) return std::nullopt;
    std::vector<double> all;
    for (const auto& values : groups) all.insert(all.end(), values.begin(), values.end());
    const double grand = mean_of(all);
    double between = 0;
    double error = 0;
    for (const auto& values : groups) {
        const double mean = mean_of(values);
        for (const double value : values) {
            between += std::pow(mean - grand, 2);
            error += std::pow(value - mean, 2);
        }
    }
    return f_test(between, static_cast<double>(groups.size() - 1), error,
                  static_cast<double>(all.size() - groups.size()), mean_of(groups[0]) - grand);
}

std::vector<double> holm_adjusted(std::span<const double> ps) {
    std::vector<std::size_t> order(ps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t test) { return ps[test]; });
    std::vector<double> adjusted(ps.size());
    double highest = 0;
    for (std::size_t left = ps.size(); const std::size_t test : order) {
        highest = std::max(highest, static_cast<double>(left--) * ps[test]);
        adjusted[test] = std::min(highest, 1.0);
    }
    return adjusted;
}

}  // namespace airglyph
