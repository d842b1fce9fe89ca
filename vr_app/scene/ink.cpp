#include "vr_app/scene/ink.h"

#include <algorithm>
#include <utility>

#include <glm/geometric.hpp>

namespace airglyph {

Ink::Ink() {
    capsules_.reserve(kRoom);
    ends_.reserve(kRoom);
}

void Ink::add_point(std::size_t stroke, glm::vec3 position) {
    if (stroke == strokes_.size()) strokes_.push_back({capsules_.size(), 0, position});
    StrokeState& state = strokes_[stroke];
    const std::size_t point = state.points++;
    // A step within the tube's own thickness would add triangles and nothing to see.
    if (point > 0 && glm::distance(state.end, position) < kRadius / 2) return;
    capsules_.push_back(rod(std::exchange(state.end, position), position, kRadius, palette::kInk));
    ends_.push_back({stroke, point});
}

void Ink::keep_strokes(std::size_t count) {
    if (count >= strokes_.size()) return;
    std::size_t kept = strokes_[count].first_capsule;
    note_change(kept);
    for (std::size_t i = kept; i < capsules_.size(); ++i) {
        if (ends_[i].stroke >= count) continue;
        capsules_[kept] = capsules_[i];
        ends_[kept++] = ends_[i];
    }
    capsules_.resize(kept);
    ends_.resize(kept);
    strokes_.resize(count);
}

void Ink::colour_stroke(std::size_t stroke, std::span<const Colour> colours) {
    std::size_t from = 0;
    for (std::size_t i = strokes_[stroke].first_capsule; i < capsules_.size(); ++i) {
        if (ends_[i].stroke != stroke) continue;
        capsules_[i].from_colour =
            colours[std::exchange(from, std::min(ends_[i].point, colours.size() - 1))];
        capsules_[i].to_colour = colours[from];
    }
    note_change(strokes_[stroke].first_capsule);
}

void Ink::note_change(std::size_t first) {
    while (!changes_.empty() && changes_.back().size >= first) changes_.pop_back();
    changes_.push_back({++revision_, first});
}

std::size_t Ink::unchanged_since(Mark then) const {
    const auto change = std::ranges::upper_bound(changes_, then.revision, {}, &Mark::revision);
    return change == changes_.end() ? then.size : std::min(then.size, change->size);
}

}  // namespace airglyph
