#pragma once

#include <cstddef>

#include "core/base/error.h"
#include "core/sketch/sketch.h"
#include "core/system/line_reader.h"

namespace airglyph {

/// Of one sketch, and of the columns that those of many make.
inline constexpr std::size_t kMostFacts = 10'000;

/// Counts what a reader adds to one sketch, and throws Error as soon as that is too much.
class SketchSize {
public:
    /// `place` is where the reader is; it must outlive this.
    explicit SketchSize(const Place& place) : place_{&place} {}

    void add_stroke() { check(++strokes_, kMostStrokes, "strokes"); }
    void add_points(std::size_t count) { check(points_ += count, kMostPoints, "points"); }
    void add_fact() { check(++facts_, kMostFacts, "keys"); }

private:
    void check(std::size_t total, std::size_t most, const char* what) const {
        if (total > most) [[unlikely]]
            fail("{}: the sketch has more than the limit of {} {}", place_->text(), most, what);
    }

    const Place* place_;
    std::size_t strokes_ = 0;
    std::size_t points_ = 0;
    std::size_t facts_ = 0;
};

}  // namespace airglyph
