#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

#include <glm/glm.hpp>

#include "core/sketch/resample.h"

namespace airglyph {

/// One stroke's turn on a trail.
struct Leg {
    std::size_t stroke;
    bool reversed;
};

/// An order and directions for a sketch's strokes.
using Route = std::vector<Leg>;

/// Makes `route` the strokes that have points, as they were drawn.
inline void route_as_drawn(const std::vector<Stroke>& strokes, Route& route) {
    route.clear();
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        if (!strokes[i].empty()) route.push_back({i, false});
    }
}

/// Strokes laid end to end in 2 or 3 dimensions, and measured, so that every recogniser can take
/// evenly spaced points from them. Reusing one avoids allocation.
template <int Dimensions>
class Trail {
public:
    using Vertex = glm::vec<Dimensions, double>;
    using Location = glm::vec<Dimensions, float>;

    /// The route's strokes must have points. Depth counts for `depth_weight` of the other axes.
    void lay(const std::vector<Stroke>& strokes, std::span<const Leg> route,
             double depth_weight = 1) {
        starts_.assign(1, 0);
        for (const Leg& leg : route) starts_.push_back(starts_.back() + strokes[leg.stroke].size());
        const std::size_t count = starts_.back();
        if (vertices_.size() < count) {
            vertices_.resize(count);
            along_.resize(count);
        }
        auto next = vertices_.begin();
        const auto place = [=](const Point& p) {
            return Vertex{glm::dvec3{p.x, p.y, p.z * depth_weight}};
        };
        for (const Leg& leg : route) {
            const Stroke& stroke = strokes[leg.stroke];
            next = leg.reversed ? std::transform(stroke.rbegin(), stroke.rend(), next, place)
                                : std::transform(stroke.begin(), stroke.end(), next, place);
        }
        // Apart from the running sum, the square roots can be taken several at a time.
        along_[0] = 0;
        for (std::size_t i = 1; i < count; ++i)
            along_[i] = glm::distance(vertices_[i - 1], vertices_[i]);
        std::partial_sum(along_.data(), along_.data() + count, along_.data());
    }

    /// From now on, the way through the air from one stroke to the next has no length.
    void skip_air() {
        for (std::size_t leg = 1; leg < legs(); ++leg) {
            const double air = along_[starts_[leg]] - along_[starts_[leg] - 1];
            for (std::size_t i = starts_[leg]; i < starts_[leg + 1]; ++i) along_[i] -= air;
        }
    }

    [[nodiscard]] std::size_t legs() const { return starts_.size() - 1; }
    [[nodiscard]] double length() const { return along_[starts_.back() - 1]; }
    [[nodiscard]] double length_of(std::size_t leg) const {
        return along_[starts_[leg + 1] - 1] - along_[starts_[leg]];
    }
    [[nodiscard]] bool has_length() const { return length() >= 1 / kLargestNumber; }

    /// Calls `visit(index, spot)` for `count` (at least 2) evenly spaced spots on the whole trail,
    /// which must have length. They are measured from its start, in units of its length: moving and
    /// scaling in double precision lets floats hold a sketch of any size, anywhere.
    template <class Visit>
    void space(std::size_t count, const Visit& visit) {
        space(0, starts_.back(), count, visit);
    }

    /// The same for one leg, which need not have length.
    template <class Visit>
    void space_leg(std::size_t leg, std::size_t count, const Visit& visit) {
        space(starts_[leg], starts_[leg + 1], count, visit);
    }

private:
    template <class Visit>
    void space(std::size_t begin, std::size_t end, std::size_t count, const Visit& visit) {
        const Vertex origin = vertices_[0];
        const Vertex* vertices = &vertices_[begin];
        const double scale = 1 / length();
        if (along_[end - 1] - along_[begin] < 1 / kLargestNumber) {
            for (std::size_t k = 0; k < count; ++k)
                visit(k, Location{(*vertices - origin) * scale});
            return;
        }
        if (stations_.size() < count) stations_.resize(count);
        const std::span stations{stations_.data(), count};
        space_evenly({&along_[begin], end - begin}, stations);
        for (std::size_t k = 0; k < count; ++k) {
            const auto [from, fraction] = stations[k];
            const Vertex step = vertices[from + 1] - vertices[from];
            visit(k, Location{(vertices[from] - origin + step * fraction) * scale});
        }
    }

    std::vector<Vertex> vertices_;
    std::vector<double> along_;
    std::vector<std::size_t> starts_;  // Of each leg, and then the end.
    std::vector<Station> stations_;
};

}  // namespace airglyph
