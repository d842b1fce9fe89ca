#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace airglyph {

/// Curves over a count from 1 up, each with a band around it.
struct Chart {
    static constexpr std::size_t kMostCurves = 6;

    struct Mark {
        std::size_t count;
        double value;
        double low;
        double high;
    };

    struct Curve {
        std::string name;
        std::vector<Mark> points;
    };

    std::string title;
    std::string across;
    bool logarithmic = false;
    std::vector<Curve> curves;

    /// A figure for html_page().
    [[nodiscard]] std::string to_html() const;
};

}  // namespace airglyph
