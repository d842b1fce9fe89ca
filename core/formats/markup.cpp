#include "core/formats/markup.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <glm/glm.hpp>

namespace airglyph {

std::string escape_markup(std::string_view text) {
    std::string out;
    for (const char letter : text) {
        if (std::string_view{"&<>\"'\t\n\r"}.find(letter) != std::string_view::npos) {
            out += fmt::format("&#{};", int{letter});
        } else if ((letter & 0xE0) == 0) {
            out += "\uFFFD";  // XML cannot hold the other control characters in any form.
        } else {
            out += letter;
        }
    }
    return out;
}

std::string svg_path(const std::vector<Stroke>& strokes, Side side, double grain) {
    const Bounds bounds = bounds_of(strokes);
    const double size = std::max({bounds.size().x, bounds.size().y, bounds.size().z});
    const int decimals = grain >= 1 ? 0 : 2;
    std::string path;
    for (const Stroke& stroke : strokes) {
        glm::dvec2 last{HUGE_VAL};
        for (const Point& point : stroke) {
            const glm::dvec3 offset =
                (point.position() - bounds.centre()) * (size > 0 ? 90 / size : 0);
            const glm::dvec2 at{50 + (side == Side::front ? offset.x : -offset.z), 50 - offset.y};
            if (glm::distance(at, last) < grain && &point != &stroke.back()) continue;
            path += fmt::format("{}{:.{}f} {:.{}f}", &point == stroke.data() ? 'M' : ' ', at.x,
                                decimals, at.y, decimals);
            last = at;
        }
        if (stroke.size() == 1) path += "h0";  // With round caps, a dot.
    }
    return path;
}

}  // namespace airglyph
