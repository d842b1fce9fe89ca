#include <array>
#include <utility>

#include <fmt/core.h>

#include "vr_app/activities/drawing/panels.h"
#include "vr_app/ui/widgets.h"

namespace airglyph {
namespace {

constexpr float kInner = kSidePanelSize.x - 2 * kMargin;

void add_projection(Panel& panel, Rect rect, const Analysis& analysis, Tint tint) {
    panel.add(Box{rect, palette::kCard});
    const Fit fit{analysis.bounds, rect.inset(24)};
    for (const StrokeFeatures& stroke : analysis.strokes)
        fit.add_stroke(panel, stroke.points, tint_stroke(stroke, tint), 6);
}

void add_key(Panel& panel, float top, Tint tint) {
    if (tint == Tint::plain) return;
    constexpr int kSteps = 44;
    for (std::size_t i = 0; i < kSteps; ++i) {
        panel.add(Box{grid_cell({kMargin, top, kInner, 14}, kSteps, 1, i, 0),
                      ramp(static_cast<double>(i) / (kSteps - 1)), 0});
    }
    const Rect line{kMargin, top + 18, kInner, 38};
    const bool speed = tint == Tint::speed;
    add_text(panel, line, "0", kBodySize, palette::kQuiet);
    add_text(panel, line, speed ? "speed" : "curvature", kBodySize, palette::kText, Align::centre);
    add_text(
        panel, line,
        speed ? fmt::format("{:g} m/s", kTintTopSpeed) : fmt::format("{:g} /m", kTintTopCurvature),
        kBodySize, palette::kQuiet, Align::right);
}

void add_totals(Panel& panel, Rect area, const Analysis& analysis) {
    const FeatureSummary& totals = analysis.totals;
    const glm::dvec3 centimetres = 100.0 * glm::dvec3{totals.width, totals.height, totals.depth};
    const auto rows = std::to_array<std::pair<std::string, std::string>>({
        {"Strokes / points", fmt::format("{} / {:.0f}", analysis.strokes.size(), totals.points)},
        {"Size",
         fmt::format("{:.0f} × {:.0f} × {:.0f} cm", centimetres.x, centimetres.y, centimetres.z)},
        {"Length", fmt::format("{:.2f} m", totals.length)},
        {"Drawing time", fmt::format("{:.1f} s", totals.drawing_time)},
        {"Mean speed", fmt::format("{:.2f} m/s", totals.mean_velocity)},
        {"Top speed", fmt::format("{:.2f} m/s", totals.max_velocity)},
        {"Total turning", fmt::format("{:.0f}°", glm::degrees(totals.total_turning))},
    });
    for (std::size_t i = 0; i < rows.size(); ++i) {
        add_pair(panel, grid_cell(area, 1, rows.size(), i, 0), rows[i].first,
                 analysis.strokes.empty() ? "" : rows[i].second);
    }
}

}  // namespace

SharedPanel features_panel(const Analysis& analysis, Tint tint) {
    const auto panel = new_panel(kSidePanelSize);
    add_text(*panel, {kMargin, 12, kInner, 52}, "Flattened", kHeadingSize);
    add_projection(*panel, {kMargin, 70, kInner, 410}, analysis, tint);
    add_key(*panel, 494, tint);
    add_totals(*panel, {kMargin, 562, kInner, 282}, analysis);
    return panel;
}

}  // namespace airglyph
