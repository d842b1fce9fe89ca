#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <glm/vec3.hpp>

#include "vr_app/scene/colour.h"

namespace airglyph {

/// A rod with round ends. Chained, they make a tube that stays whole at any corner.
struct Capsule {
    glm::vec3 from;
    float from_radius;
    glm::vec3 to;
    float to_radius;
    Colour from_colour;
    Colour to_colour;
};

[[nodiscard]] inline Capsule rod(glm::vec3 from, glm::vec3 to, float radius, Colour colour) {
    return {from, radius, to, radius, colour, colour};
}

/// The tubes of the sketch in progress. It tracks its changes, so a copy need take only those.
class Ink {
public:
    static constexpr float kRadius = 0.004F;

    /// There is room for this many from the start, since growing would stall a frame.
    static constexpr std::size_t kRoom = 200'000;

    /// How far a copy has been brought.
    struct Mark {
        std::uint64_t revision = 0;
        std::size_t size = 0;
    };

    Ink();

    /// To a stroke that it has, or to the next. Several can grow at once.
    void add_point(std::size_t stroke, glm::vec3 position);
    void keep_strokes(std::size_t count);

    /// `colours` has one for each point that the stroke was given, or one for all.
    void colour_stroke(std::size_t stroke, std::span<const Colour> colours);

    [[nodiscard]] std::span<const Capsule> capsules() const { return capsules_; }
    [[nodiscard]] glm::vec3 end_of(std::size_t stroke) const { return strokes_[stroke].end; }
    [[nodiscard]] Mark mark() const { return {revision_, capsules_.size()}; }

    /// How many of the first capsules are as they were at `then`.
    [[nodiscard]] std::size_t unchanged_since(Mark then) const;

private:
    struct StrokeState {
        std::size_t first_capsule;
        std::size_t points;
        glm::vec3 end;
    };

    /// The point that a capsule ends on.
    struct End {
        std::size_t stroke;
        std::size_t point;
    };

    void note_change(std::size_t first);

    std::vector<Capsule> capsules_;
    std::vector<End> ends_;
    std::vector<StrokeState> strokes_;
    std::uint64_t revision_ = 0;
    std::vector<Mark> changes_;  // Rising in both fields: a deeper change hides earlier ones.
};

}  // namespace airglyph
