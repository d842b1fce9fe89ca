#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/read_options.h"

namespace airglyph {

/// What the columns of a table of points hold, and where its rows begin.
struct TableLayout {
    enum Role : std::size_t {
        x,
        y,
        z,
        t,
        stroke,
        sketch,
        label,
        subject,
        pen_down,
        point,
        frame,
        role_count
    };

    struct Other {
        std::size_t column;
        std::string name;
    };

    char delimiter = ',';
    std::size_t width = 0;
    std::array<std::optional<std::size_t>, role_count> columns;
    std::vector<Other> others;
    std::optional<double> seconds_per_unit;  ///< If the time column's name says.
    std::string_view body;
    Place body_start;
};

/// Finds the header, or else the first row of numbers, below any title. Throws NotSketches if
/// there is neither, and Error if what the columns hold is in doubt.
[[nodiscard]] TableLayout find_layout(std::string_view text, const Place& place,
                                      const TableOptions& options);

}  // namespace airglyph
