#pragma once

#include <optional>
#include <vector>

#include <glm/vec3.hpp>

#include "core/sketch/sketch.h"

namespace airglyph {

/// Where the drawer's head was in the world, and the level unit direction that they faced.
struct Viewer {
    glm::dvec3 position{0};
    glm::dvec3 heading{0, 0, -1};
};

/// A sketch's own right-handed frame, in world coordinates.
struct Canvas {
    glm::dvec3 origin{0};
    glm::dvec3 right{1, 0, 0};
    glm::dvec3 up{0, 1, 0};
    glm::dvec3 toward_drawer{0, 0, 1};

    [[nodiscard]] Point from_world(const Point& world) const;
};

struct PlaneFit {
    glm::dvec3 centre;                 ///< Of the ink, by length.
    double flatness;                   ///< 1 less its least deviation over its greatest.
    std::optional<glm::dvec3> normal;  ///< Toward the viewer. A dot, a line or a solid has none.

    [[nodiscard]] bool is_level() const;
};

[[nodiscard]] PlaneFit fit_plane(const std::vector<Stroke>& strokes, const Viewer& viewer);

/// The canvas of strokes given in world coordinates, with its origin at the centre of the ink.
/// A flat sketch takes its best-fit plane, seen from the viewer's side, so it is never mirrored.
/// A dot, a line or a solid has no such plane, and faces the viewer's heading.
[[nodiscard]] Canvas fit_canvas(const std::vector<Stroke>& world, const Viewer& viewer);

/// Turns strokes from world coordinates into those of their canvas.
void move_to_canvas(std::vector<Stroke>& strokes, const Viewer& viewer);

/// For strokes without a head pose: a drawer who looked a little down on the ink, along `heading`
/// or else from the world's origin.
[[nodiscard]] Viewer guess_viewer(const std::vector<Stroke>& world,
                                  std::optional<glm::dvec3> heading = {});

}  // namespace airglyph
