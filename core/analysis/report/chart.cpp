#include "core/analysis/report/chart.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "core/analysis/report/html.h"

namespace airglyph {
namespace {

// Okabe and Ito's, which stay apart for colour-blind readers.
constexpr std::array<const char*, Chart::kMostCurves> kColours{"#0072b2", "#d55e00", "#009e73",
                                                               "#cc79a7", "#e69f00", "#000"};

/// Maps counts and values into the plot.
struct Axes {
    explicit Axes(const Chart& chart) : logarithmic{chart.logarithmic} {
        for (const Chart::Curve& curve : chart.curves) {
            for (const Chart::Mark& mark : curve.points) {
                last = std::max(last, mark.count);
                low = std::min(low, scaled(mark.low));
                high = std::max(high, scaled(mark.high));
            }
        }
        for (const double round : {0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0}) {
            step = logarithmic ? 1 : round;
            if (high - low <= 6 * step) break;
        }
        high = step * std::ceil(high / step - 1e-9);
        low = std::min(step * std::floor(low / step), high - step);
    }

    [[nodiscard]] double scaled(double value) const {
        return logarithmic ? std::log10(std::max(value, 1e-3)) : value;
    }
    [[nodiscard]] double x(std::size_t count) const {
        return 50 + 330 * static_cast<double>(count - 1) / static_cast<double>(last - 1);
    }
    [[nodiscard]] double y(double value) const {
        return 200 - 190 * (scaled(value) - low) / (high - low);
    }

    bool logarithmic;
    std::size_t last = 2;
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    double step = 1;
};

}  // namespace

std::string Chart::to_html() const {
    const Axes axes{*this};
    std::string svg;
    for (int tick = 0; axes.low + tick * axes.step < axes.high + axes.step / 2; ++tick) {
        const double value =
            logarithmic ? std::pow(10, axes.low + tick) : axes.low + tick * axes.step;
        svg += fmt::format(
            R"(<path class=rule d="M46 {0:.1f}H384"/><text x=42 y={0:.1f} dy=4 text-anchor=end>{1:g}</text>)",
            axes.y(value), value);
    }
    for (std::size_t count = 1; count <= axes.last; ++count)
        svg += fmt::format("<text x={:.1f} y=216>{}</text>", axes.x(count), count);
    svg += fmt::format("<text x=215 y=234>{}</text>", escape_markup(across));

    std::string key;
    for (std::size_t i = 0; i < curves.size(); ++i) {
        const char* colour = kColours[i % kColours.size()];
        std::string line;
        std::string band;
        for (const Mark& mark : curves[i].points) {
            const double x = axes.x(mark.count);
            line += fmt::format("{:.1f},{:.1f} ", x, axes.y(mark.value));
            band = fmt::format("{0:.1f},{1:.1f} {2}{0:.1f},{3:.1f} ", x, axes.y(mark.low), band,
                               axes.y(mark.high));
            svg += fmt::format(R"(<circle cx={:.1f} cy={:.1f} r=2.5 fill="{}"/>)", x,
                               axes.y(mark.value), colour);
        }
        svg += fmt::format(
            R"(<polygon points="{1}" fill="{0}" opacity=".13"/><polyline points="{2}" fill=none stroke="{0}" stroke-width="2"/>)",
            colour, band, line);
        key += fmt::format(R"( <span style="color:{}">&#9679;</span>&nbsp;{})", colour,
                           escape_markup(curves[i].name));
    }
    return fmt::format(
        "<figure class=chart><h3>{}</h3><svg viewBox=\"0 0 390 "
        "240\">{}</svg><figcaption>{}</figcaption></figure>\n",
        escape_markup(title), svg, key);
}

}  // namespace airglyph
