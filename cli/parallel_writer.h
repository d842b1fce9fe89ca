#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "core/sketch/sketch.h"
#include "core/system/output.h"

namespace airglyph::cli {

/// Turns sketches into text on all cores, a batch at a time, and writes it in their order.
class ParallelWriter {
public:
    /// Appends the text of the sketch with this number. Several threads call it at once.
    using Render = std::function<void(std::string&, std::size_t, const Sketch&)>;

    ParallelWriter(Output& output, Render render);

    /// Writes all that `produce` adds, even if it then fails.
    void write_all(const std::function<void()>& produce);

    void add(Sketch sketch);

    /// Writes what was added so far.
    void flush();

private:
    Output& output_;
    Render render_;
    std::size_t written_ = 0;
    std::vector<std::vector<Sketch>> shares_;  // Each is one thread's work at a time.
    std::size_t weight_ = 0;                   // Of the last.
};

}  // namespace airglyph::cli
