#include "vr_app/scene/ink.h"

#include <algorithm>

#include <glm/geometric.hpp>

namespace airglyph {

Ink::Ink() {
    capsules_.reserve(kRoom);
    end_points_.reserve(kRoom);
}

void Ink::begin_stroke() {
    stroke_starts_.push_back(capsules_.size());
    points_in_stroke_ = 0;
}

void Ink::add_point(glm::vec3 position) {
    const std::size_t point = points_in_stroke_++;
    const glm::vec3 from = point == 0 ? position : capsules_.back().to;
    // A step within the tube's own thickness would add triangles and nothing to see.
    if (point > 0 && glm::distance(from, position) < kRadius / 2) return;
    capsules_.push_back(rod(from, position, kRadius, palette::kInk));
    end_points_.push_back(point);
}

void Ink::keep_strokes(std::size_t count) {
    if (count >= stroke_starts_.size()) return;
    capsules_.resize(stroke_starts_[count]);
    end_points_.resize(capsules_.size());
    stroke_starts_.resize(count);
    note_change(capsules_.size());
}

void Ink::colour_stroke(std::size_t stroke, std::span<const Colour> colours) {
    const std::size_t begin = stroke_starts_[stroke];
    const std::size_t end =
        stroke + 1 < stroke_starts_.size() ? stroke_starts_[stroke + 1] : capsules_.size();
    for (std::size_t i = begin; i < end; ++i) {
        capsules_[i].from_colour = colours[end_points_[i == begin ? i : i - 1]];
        capsules_[i].to_colour = colours[end_points_[i]];
    }
    note_change(begin);
}

void Ink::note_change(std::size_t first) {
    while (!changes_.empty() && changes_.back().size >= first) changes_.pop_back();
    changes_.push_back({++edition_, first});
}

std::size_t Ink::unchanged_since(Mark then) const {
    const auto change = std::ranges::upper_bound(changes_, then.edition, {}, &Mark::edition);
    return change == changes_.end() ? then.size : std::min(then.size, change->size);
}

}  // namespace airglyph
