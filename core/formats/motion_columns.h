#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/delimited.h"
#include "core/formats/table_layout.h"
#include "core/sketch/sketch.h"

// The columns of our own CSV that hold the rest of a motion.
namespace airglyph {

class MotionColumnWriter {
public:
    /// Every sketch must be shown before the header is asked for.
    void include(const Sketch& sketch);
    [[nodiscard]] std::string header() const;

    /// Call it before each sketch's first row.
    void begin(const Sketch& sketch);
    void append_cells(std::string& out, const Sketch& sketch, std::size_t stroke,
                      std::size_t point);

private:
    bool has_hands_ = false;
    bool has_orientations_ = false;
    bool has_placements_ = false;
    std::vector<std::string> names_;  // Of channels.
    std::vector<Channel> channels_;   // The present sketch's, for each name.
    std::string placement_;           // Until it is written, on the sketch's first row.
};

class MotionColumnReader {
public:
    explicit MotionColumnReader(const TableLayout& layout);

    /// Takes the row of the point that the sketch has just been given.
    void add_point(const Cells& row, const Sketch& sketch);

    /// Gives the sketch its motion, and takes those columns out of its meta. Throws Error.
    void finish(const Cells& first_row, Sketch& sketch);

private:
    std::optional<std::size_t> hand_column_;
    std::optional<std::size_t> placement_column_;
    std::vector<TableLayout::Other> channel_columns_;
    std::vector<std::vector<std::vector<double>>> values_;
    std::vector<Hand> hands_;
};

}  // namespace airglyph
