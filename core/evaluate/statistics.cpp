#include "core/evaluate/statistics.h"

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

std::optional<TestResult> compare_treatments(std::span<const std::vector<double>> treatments) {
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
    if (error < 1e-20) return std::nullopt;
    const double freedom = levels - 1;
    const double error_freedom = freedom * static_cast<double>(unit_means.size() - 1);
    const double f = between / freedom / (error / error_freedom);
    const double p = f_tail(f, freedom, error_freedom);
    if (treatments.size() > 2) return TestResult{f, freedom, error_freedom, p};
    return TestResult{std::copysign(std::sqrt(f), mean_of(treatments[0]) - grand), error_freedom,
                      std::nullopt, p};
}

}  // namespace airglyph
