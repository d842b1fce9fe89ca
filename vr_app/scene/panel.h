#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <glm/vec2.hpp>

#include "core/sketch/pose.h"
#include "vr_app/scene/colour.h"

namespace airglyph {

/// In panel units: x to the right and y down, from the top left corner.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] glm::vec2 centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] Rect inset(float by) const {
        return {x + by, y + by, width - 2 * by, height - 2 * by};
    }
    [[nodiscard]] bool contains(glm::vec2 point) const {
        return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
    }
};

struct Box {
    Rect rect;
    Colour colour;
    float rounding = 12;
};

enum class Align { left, centre, right };

/// Centred in its rectangle's height; wrapped, and then shrunk, to fit.
struct Text {
    Rect rect;
    std::string text;
    float size = 30;
    Colour colour = palette::kText;
    Align align = Align::left;
};

struct Line {
    std::vector<glm::vec2> points;
    Colour colour;
    float width = 4;
};

/// Painted over all other marks.
struct Photo {
    Rect rect;
    std::size_t picture;  ///< Which of the scene's.
};

struct Action {
    enum class Kind {
        undo,
        clear,
        confirm,
        toggle_menu,
        tint,  ///< `value` is a Tint.
        rate,  ///< `value` is the rating.
        // For teaching.
        teach,
        forget,
        choose,
        choose_all,
        more,
        new_class,
        letter,
        desk,  ///< `value` is an ExperimenterInput::Kind.
    };

    Kind kind;
    int value = 0;

    bool operator==(const Action&) const = default;
};

struct Button {
    Rect rect;
    Action action;
    /// Worked by pointing for a while, so it never takes a press from the pen.
    bool dwell = false;
};

/// A flat display, as plain data. Its layout is the app's, so a replay clicks the same buttons
/// whatever the font.
struct Panel {
    glm::vec2 size{};
    std::vector<std::variant<Box, Text, Line>> marks;  ///< Painted in order.
    std::optional<Photo> photo;
    std::vector<Button> buttons;

    void add(auto mark) { marks.emplace_back(std::move(mark)); }

    [[nodiscard]] const Button* button_at(glm::vec2 point) const {
        const auto found = std::ranges::find_if(
            buttons, [&](const Button& button) { return button.rect.contains(point); });
        return found == buttons.end() ? nullptr : &*found;
    }
};

/// A panel never changes once shown, so its address tells the renderer whether it is new.
using SharedPanel = std::shared_ptr<const Panel>;

/// Where a panel stands, furthest first. All but the menu leave the space in front of the chest
/// clear to draw in. The desk is in the experimenter's window alone.
enum class PanelPlace { left, right, top, tab, menu, desk };
inline constexpr std::size_t kPanelPlaces = static_cast<std::size_t>(PanelPlace::desk) + 1;

struct PlacedPanel {
    SharedPanel panel;
    Pose pose;  ///< Of its centre; it is read looking along -z.
    float metres_per_unit = 0;
    PanelPlace place = PanelPlace::top;

    [[nodiscard]] glm::vec3 to_world(glm::vec2 point) const {
        const glm::vec2 offset = (point - panel->size / 2.0F) * metres_per_unit;
        return pose.to_world(glm::vec3{offset.x, -offset.y, 0});
    }
};

}  // namespace airglyph
