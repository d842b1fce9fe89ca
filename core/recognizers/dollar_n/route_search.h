#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "core/recognizers/dollar_n/path_table.h"

namespace airglyph::dollar_n {

/// Stands in for the paths of a template with too many strokes to list them: k strokes have
/// k! 2^k.
struct RouteSearch {
    static constexpr std::size_t kLandmarks = 5;

    /// A stroke in brief, within a template that is centred and has a diagonal of 1.
    struct Outline {
        std::array<glm::vec2, kLandmarks> landmarks;
        float length;
    };

    /// The strokes must have extent in (x, y).
    RouteSearch(const std::vector<Stroke>& all_strokes, std::size_t index);

    std::size_t template_index;
    std::vector<Stroke> strokes;
    std::vector<Stroke> rough;  ///< With fewer points, for trying routes quickly.
    std::vector<Outline> outlines;
};

/// Looks for each template's best route, and enters those that pass the start gate. It lays every
/// template's strokes where they fit best along the query, and improves the most promising routes
/// by moving, swapping and reversing strokes. While no match is good, it goes on to random routes,
/// and to all those of the nearest five-stroke templates. It can miss the best route.
void search_routes(std::span<const RouteSearch> searches, const std::vector<Stroke>& query,
                   const Route& as_drawn, Method method, std::size_t wanted, Contest& contest);

}  // namespace airglyph::dollar_n
