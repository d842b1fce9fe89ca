#include "vr_app/ui/widgets.h"

#include <algorithm>
#include <utility>

namespace airglyph {
namespace {

constexpr double kDeep =
    2;  // A sketch so many times deeper than it is wide is not seen from the front.

/// From the drawer's right, with their head to say so, and an arrow on each stroke.
void add_side_view(Panel& panel, Rect rect, std::vector<Stroke> strokes, Colour colour,
                   float width) {
    const float radius = std::min(rect.width / 8, rect.height / 3);
    const glm::vec2 centre{rect.x + radius, rect.centre().y};
    Line head{{}, palette::kQuiet, width * 0.7F};
    for (int step = 0; step <= 24; ++step) {
        const float angle = glm::radians(15.0F * static_cast<float>(step));
        const float nose = step % 24 == 0 ? 1.35F : 1;
        head.points.push_back(centre + radius * nose * glm::vec2{std::cos(angle), std::sin(angle)});
    }
    panel.add(std::move(head));

    const double barb = bounds_of(strokes).size().z / 6;
    for (Stroke& stroke : strokes) {
        for (Point& point : stroke) point = {-point.z, point.y};
        if (stroke.empty()) continue;
        const glm::dvec3 tip = stroke.back().position();
        const auto behind = std::find_if(stroke.rbegin(), stroke.rend(), [&](const Point& point) {
            return glm::distance(point.position(), tip) > barb;
        });
        if (behind == stroke.rend()) continue;
        const glm::dvec3 back = barb * glm::normalize(behind->position() - tip);
        for (const double side : {0.6, -0.6})
            stroke.insert(
                stroke.end(),
                {{tip.x + back.x - side * back.y, tip.y + back.y + side * back.x}, {tip.x, tip.y}});
    }
    add_drawing(panel, {rect.x + 3 * radius, rect.y, rect.width - 3 * radius, rect.height}, strokes,
                colour, width);
}

}  // namespace

std::shared_ptr<Panel> new_panel(glm::vec2 size) {
    auto panel = std::make_shared<Panel>(Panel{.size = size});
    const Rect whole{0, 0, size.x, size.y};
    panel->add(Box{whole, palette::kButton, 22});  // Its edge, against the sky.
    panel->add(Box{whole.inset(4), palette::kPanel, 18});
    return panel;
}

Rect grid_cell(Rect area, int columns, int rows, std::size_t index, float gap) {
    const glm::vec2 pitch = (glm::vec2{area.width, area.height} + gap) / glm::vec2{columns, rows};
    const glm::vec2 offset = pitch * glm::vec2{index % columns, index / columns};
    return {area.x + offset.x, area.y + offset.y, pitch.x - gap, pitch.y - gap};
}

Fit::Fit(const Bounds& bounds, Rect rect) : from_{bounds.centre()}, to_{rect.centre()} {
    const double units = std::max({bounds.size().x / rect.width, bounds.size().y / rect.height,
                                   bounds.size().z / kDeep / rect.height});
    scale_ = units > 0 ? 1 / units : 0;
}

void Fit::add_stroke(Panel& panel, const Stroke& stroke, std::span<const Colour> colours,
                     float width) const {
    Line line{.width = width};
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        const glm::vec2 point =
            to_ + glm::vec2{(stroke[i].x - from_.x) * scale_, (from_.y - stroke[i].y) * scale_};
        const Colour colour = colours[std::min(i, colours.size() - 1)];
        if (i == 0) line.colour = colour;
        // Steps shorter than the line is wide would not show.
        if (i > 0 && i + 1 < stroke.size() && glm::distance(point, line.points.back()) < width)
            continue;
        line.points.push_back(point);
        if (colour != line.colour) panel.add(std::exchange(line, {{point}, colour, width}));
    }
    if (!line.points.empty()) panel.add(std::move(line));
}

void add_drawing(Panel& panel, Rect rect, const std::vector<Stroke>& strokes, Colour colour,
                 float width) {
    const Bounds bounds = bounds_of(strokes);
    if (bounds.size().z > kDeep * std::max(bounds.size().x, bounds.size().y))
        return add_side_view(panel, rect, strokes, colour, width);
    const Fit fit{bounds, rect};
    for (const Stroke& stroke : strokes) fit.add_stroke(panel, stroke, {&colour, 1}, width);
}

void add_tile(Panel& panel, Rect rect, const std::vector<Stroke>& strokes, std::string name,
              Colour card) {
    constexpr float kNameHeight = 38;
    panel.add(Box{rect, card});
    add_drawing(panel,
                Rect{rect.x, rect.y + 3, rect.width, rect.height - kNameHeight + 6}.inset(12),
                strokes, palette::kText);
    add_text(panel, {rect.x + 2, rect.y + rect.height - kNameHeight, rect.width - 4, kNameHeight},
             std::move(name), 28, palette::kText, Align::centre);
}

void add_button(Panel& panel, Rect rect, std::string text, Action action, Colour colour) {
    panel.add(Box{rect, colour});
    add_text(panel, rect.inset(6), std::move(text), kHeadingSize, palette::kText, Align::centre);
    panel.buttons.push_back({rect, action});
}

void add_pair(Panel& panel, Rect rect, std::string name, std::string value) {
    add_text(panel, rect, std::move(name), kBodySize, palette::kQuiet);
    add_text(panel, rect, std::move(value), kBodySize, palette::kText, Align::right);
}

void add_bar(Panel& panel, Rect rect, double share, Colour colour) {
    panel.add(Box{rect, palette::kButton, rect.height / 2});
    rect.width *= static_cast<float>(std::clamp(share, 0.0, 1.0));
    if (rect.width >= 1) panel.add(Box{rect, colour, rect.height / 2});
}

void add_status(Panel& panel, Rect rect, const Notice& notice, std::string advice) {
    Text text{rect.inset(4), std::move(advice), 32, palette::kQuiet, Align::centre};
    if (!notice.text.empty()) {
        const bool alarm = notice.level == Notice::Level::alarm;
        if (alarm) panel.add(Box{rect, palette::kAlarm});
        text.text = notice.text;
        text.colour = alarm ? palette::kText : palette::kWarning;
    }
    panel.add(std::move(text));
}

}  // namespace airglyph
