#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>

#include "core/sketch/sketch.h"

namespace airglyph {

/// Knows a sketch that has been read before, by the rules in docs/formats.md. It keeps only hashes.
class RepeatFinder {
public:
    /// With one file, only trials can be repeats, and nothing is kept of other sketches.
    explicit RepeatFinder(std::size_t files) : compares_points_{files > 1} {}

    /// Notes a sketch from the file with this number, and returns whether it is the first of it.
    [[nodiscard]] bool is_new(const Sketch& sketch, std::size_t file);

    /// Notes an attempt of a log, so that an export of it is known even without an id.
    void note_timing(const Sketch& attempt);

    /// Notes an attempt that its log says does not count, so that no export of it does.
    void note_unwanted(const Sketch& attempt, std::size_t file);

private:
    struct Trial {
        std::size_t file;
        std::uint64_t points;
    };

    struct Points {
        std::size_t file;
        bool has_id;
    };

    bool compares_points_;
    std::unordered_map<std::uint64_t, Trial> trials_;
    std::unordered_map<std::uint64_t, Points> points_;
    std::unordered_set<std::uint64_t> logged_;
};

}  // namespace airglyph
