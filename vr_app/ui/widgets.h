#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/sketch/sketch.h"
#include "vr_app/scene/panel.h"
#include "vr_app/ui/notices.h"

// The parts that panels are made of.
namespace airglyph {

inline constexpr float kMargin = 20;
inline constexpr float kBodySize = 30;
inline constexpr float kHeadingSize = 38;
inline constexpr float kTopPanelWidth = 1240;
inline constexpr glm::vec2 kSidePanelSize{480, 860};

/// An empty panel with its backdrop.
[[nodiscard]] std::shared_ptr<Panel> new_panel(glm::vec2 size);

/// Cell `index` of a grid that fills `area` row by row.
[[nodiscard]] Rect grid_cell(Rect area, int columns, int rows, std::size_t index, float gap = 10);

/// Scales canvas points to fill a rectangle, keeping their proportions.
class Fit {
public:
    Fit(const Bounds& bounds, Rect rect);

    /// Adds the stroke to the panel, with one colour for each point or one for all.
    void add_stroke(Panel& panel, const Stroke& stroke, std::span<const Colour> colours,
                    float width) const;

private:
    glm::dvec2 from_;
    glm::vec2 to_;
    double scale_;
};

inline void add_text(Panel& panel, Rect rect, std::string text, float size,
                     Colour colour = palette::kText, Align align = Align::left) {
    panel.add(Text{rect, std::move(text), size, colour, align});
}

void add_drawing(Panel& panel, Rect rect, const std::vector<Stroke>& strokes, Colour colour,
                 float width = 4);

/// A drawing on a card, with its name beneath.
void add_tile(Panel& panel, Rect rect, const std::vector<Stroke>& strokes, std::string name,
              Colour card = palette::kCard);

void add_button(Panel& panel, Rect rect, std::string text, Action action,
                Colour colour = palette::kButton);

/// A quiet name on the left and its value on the right.
void add_pair(Panel& panel, Rect rect, std::string name, std::string value);

void add_bar(Panel& panel, Rect rect, double share, Colour colour);

/// The notice if there is one, or else `advice`.
void add_status(Panel& panel, Rect rect, const Notice& notice, std::string advice);

}  // namespace airglyph
