#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include <glm/vec2.hpp>

#include "core/recognizers/n_protractor/path.h"

namespace airglyph::n_protractor {

/// A query, before and after normalise().
struct Query {
    Path traced;
    Path normalised;
    float start_angle;
};

/// Stands in for the paths of a template with too many strokes to list them: k strokes have
/// k! 2^k. It lays each stroke where it fits best along the query, and improves that route by
/// moving, swapping and reversing strokes. It can miss the best route.
class RouteSearch {
public:
    /// The strokes must have length in (x, y).
    RouteSearch(const std::vector<Stroke>& strokes, Rotation rotation);

    /// Writes the best normalised path found. Returns false if none passed the start gate.
    [[nodiscard]] bool find(const Query& query, Path& best) const;

private:
    static constexpr std::size_t kLandmarks = 5;

    /// A stroke in brief, within the template's ink.
    struct Outline {
        std::array<glm::vec2, kLandmarks> landmarks;
        float length;
    };

    void lay_along(const Path& query, float turn, Route& route) const;
    [[nodiscard]] float merit(const Route& route, const Query& query) const;
    float improve(Route& route, float merit_so_far, const Query& query) const;

    std::vector<Stroke> strokes_;
    std::vector<Outline> outlines_;
    Rotation rotation_;
};

}  // namespace airglyph::n_protractor
