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
    void add_stroke(const Place& place) { check(++strokes_, kMostStrokes, "strokes", place); }
    void add_point(const Place& place) { add_points(1, place); }
    void add_points(std::size_t count, const Place& place) {
        check(points_ += count, kMostPoints, "points", place);
    }
    void add_fact(const Place& place) { check(++facts_, kMostFacts, "keys", place); }

private:
    static void check(std::size_t total, std::size_t most, const char* what, const Place& place) {
        if (total > most) [[unlikely]]
            fail("{}: the sketch has more than the limit of {} {}", place.text(), most, what);
    }

    std::size_t strokes_ = 0;
    std::size_t points_ = 0;
    std::size_t facts_ = 0;
};

}  // namespace airglyph
