#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec3.hpp>

#include "core/sketch/hand.h"
#include "core/sketch/placement.h"

namespace airglyph {

/// A point, usually on the canvas: x to the drawer's right, y up, z toward the drawer, in any one
/// unit.
struct Point {
    double x = 0;
    double y = 0;
    double z = 0;
    double t = 0;  ///< Seconds; meaningful only in a timed sketch.

    [[nodiscard]] glm::dvec3 position() const { return {x, y, z}; }
    bool operator==(const Point&) const = default;
};

using Stroke = std::vector<Point>;

/// A named fact that travels with a sketch.
struct Fact {
    std::string name;
    std::string value;
    bool is_text = true;  ///< If not, `value` is JSON: a number, say, or a list.

    bool operator==(const Fact&) const = default;
};

/// One more number for each point, such as the trigger's pressure.
struct Channel {
    std::string name;
    std::vector<std::vector<double>> strokes;  ///< NaN where it is unknown.

    bool operator==(const Channel&) const = default;
};

using Orientations = std::vector<glm::dquat>;

struct HeadPath {
    Stroke points;              ///< In order of time.
    Orientations orientations;  ///< One for each, or none.

    bool operator==(const HeadPath&) const = default;
};

struct Sketch {
    std::string label;
    std::string subject;
    std::vector<Fact> meta;
    std::vector<Fact> extras;  ///< Keys of a file that mean nothing to us, kept for writing back.
    std::vector<Stroke> strokes;
    bool timed = false;

    // The rest of the motion. Each part is optional.
    std::vector<Hand> hands;                 ///< One for each stroke.
    std::vector<Orientations> orientations;  ///< One for each point, pointing along its -z.
    HeadPath head;
    std::vector<Channel> channels;
    Placement placement;

    bool operator==(const Sketch&) const = default;
};

/// Coordinates and times lie within this, so that products of three of them stay finite.
inline constexpr double kLargestNumber = 1e30;

/// Files, and so templates, may hold no larger sketch.
inline constexpr std::size_t kMostPoints = 5'000'000;
inline constexpr std::size_t kMostStrokes = 100'000;

/// What makes a sketch unfit for comparing.
enum class Flaw { empty, not_finite, dot, dot_from_front };

/// What a recogniser can use of a sketch.
enum class Sight { front, whole };

[[nodiscard]] std::optional<Flaw> find_flaw(const Sketch& sketch,
                                            Sight sight = Sight::whole) noexcept;
[[nodiscard]] std::string_view describe(Flaw flaw) noexcept;

/// Throws Error if the sketch holds a number that is not finite.
void require_finite(const Sketch& sketch);

[[nodiscard]] std::vector<const Sketch*> pointers_to(std::span<const Sketch> sketches);

/// The first sketch with each label, in order.
[[nodiscard]] std::vector<const Sketch*> first_of_each_class(
    std::span<const Sketch* const> sketches);

/// The value of a fact in the sketch's meta; empty if it has none.
[[nodiscard]] std::string_view meta_value(const Sketch& sketch, std::string_view name) noexcept;

/// Whether any of the sketches has a value for this fact.
[[nodiscard]] bool any_has(std::span<const Sketch> sketches, std::string_view name);

[[nodiscard]] std::size_t count_points(const Sketch& sketch) noexcept;

/// How many strokes have points.
[[nodiscard]] std::size_t count_strokes(const Sketch& sketch) noexcept;

struct Bounds {
    glm::dvec3 low{0};
    glm::dvec3 high{0};

    [[nodiscard]] glm::dvec3 size() const { return high - low; }
    [[nodiscard]] glm::dvec3 centre() const { return (low + high) / 2.0; }
};

/// The box around all points; all zero if there are none.
[[nodiscard]] Bounds bounds_of(const std::vector<Stroke>& strokes) noexcept;

}  // namespace airglyph
