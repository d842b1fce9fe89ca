#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "core/recognizers/dollar_n/kernels.h"
#include "core/recognizers/dollar_n/path.h"

namespace airglyph::dollar_n {

/// Takes the paths that a search cannot rule out.
class Contest : public Interface {
public:
    /// The similarity that a path must exceed to matter. It never falls.
    [[nodiscard]] virtual float bar() const = 0;

    /// The highest similarity so far, or less.
    [[nodiscard]] virtual float leader() const = 0;

    virtual void enter(const Path& path, std::size_t template_index) = 0;
};

/// Normalised paths, arranged so that a query is compared in full with only a few of them.
/// Sorting by start angle makes the gate one range, and summaries bound each similarity in it.
class PathTable {
public:
    void add(const Path& path, float start_angle, std::size_t template_index);

    /// Call once, between the last add() and the first search().
    void finish();

    /// Enters every path that passes the gate and beats the contest's bar.
    void search(const Path& query, float start_angle, Contest& contest) const;

    /// Enters every path that passes the gate.
    void enter_all(float start_angle, Contest& contest) const;

private:
    struct Entry {
        float start_angle;
        std::size_t template_index;
        const Path* path;
    };

    std::deque<Path> paths_;  // A deque never moves what the entries point to.
    std::vector<Entry> entries_;
    std::vector<float> start_angles_;  // The entries' again, packed for the binary search.
    std::vector<SummaryBlock> summaries_;
};

}  // namespace airglyph::dollar_n
