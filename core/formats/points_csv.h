#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/formats/csv_rows.h"

namespace airglyph {

/// Tidy CSV: one row for each point, with all that is known about its sketch.
class PointsTable {
public:
    /// Every sketch must be included before the header is written.
    void include(const Sketch& sketch);

    [[nodiscard]] std::string header() const;
    void append_rows(std::string& out, std::size_t number, const Sketch& sketch) const;

private:
    std::vector<std::string> channels_;
    MetaColumns meta_;
};

}  // namespace airglyph
