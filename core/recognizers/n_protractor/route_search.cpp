#include "core/recognizers/n_protractor/route_search.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <glm/glm.hpp>

#include "core/geometry/resample.h"
#include "core/recognizers/n_protractor/kernels.h"

namespace airglyph::n_protractor {
namespace {

/// Keeps a query's time bounded however many strokes a template has.
constexpr int kMostTrials = 600;

struct Box {
    glm::vec2 low{HUGE_VALF};
    glm::vec2 high{-HUGE_VALF};

    void add(glm::vec2 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    [[nodiscard]] glm::vec2 centre() const { return (low + high) / 2.0F; }
    [[nodiscard]] float diagonal() const { return std::max(glm::distance(low, high), 1e-6F); }
};

void flip(Leg& leg) {
    leg.reversed = !leg.reversed;
}

/// Calls `attempt` with each small change that involves legs i and j, where i <= j.
template <class Attempt>
void for_each_change(std::ptrdiff_t i, std::ptrdiff_t j, const Attempt& attempt) {
    attempt([=](Route& route) {
        std::reverse(route.begin() + i, route.begin() + j + 1);
        std::for_each(route.begin() + i, route.begin() + j + 1, flip);
    });
    if (i == j) return;
    if (j > i + 1) attempt([=](Route& route) { std::swap(route[i], route[j]); });
    for (const bool flipped : {false, true}) {
        attempt([=](Route& route) {
            if (flipped) flip(route[i]);
            std::rotate(route.begin() + i, route.begin() + i + 1, route.begin() + j + 1);
        });
        attempt([=](Route& route) {
            if (flipped) flip(route[j]);
            std::rotate(route.begin() + i, route.begin() + j, route.begin() + j + 1);
        });
    }
}

}  // namespace

RouteSearch::RouteSearch(const std::vector<Stroke>& strokes, Rotation rotation)
    : rotation_{rotation} {
    const Bounds bounds = bounds_of(strokes);
    const double size = glm::length(glm::dvec2{bounds.size()});
    for (const Stroke& stroke : strokes) {
        if (stroke.empty()) continue;
        strokes_.push_back(stroke);
        Outline& outline = outlines_.emplace_back();
        std::ranges::transform(resample(stroke, kLandmarks), outline.landmarks.begin(),
                               [&](const Point& point) {
                                   return glm::vec2{(point.position() - bounds.centre()) / size};
                               });
        for (std::size_t i = 1; i < stroke.size(); ++i) {
            outline.length += static_cast<float>(flat_distance(stroke[i - 1], stroke[i]) / size);
        }
    }
}

/// Orders the strokes by where each fits best on the query, once that is turned by `turn`.
void RouteSearch::lay_along(const Path& query, float turn, Route& route) const {
    const glm::mat2 rotate{std::cos(turn), std::sin(turn), -std::sin(turn), std::cos(turn)};
    std::array<glm::vec2, kPoints> points{};
    Box box;
    for (std::size_t i = 0; i < kPoints; ++i) {
        points[i] = rotate * glm::vec2{query.x[i], query.y[i]};
        box.add(points[i]);
    }
    for (glm::vec2& point : points) point = (point - box.centre()) / box.diagonal();

    thread_local std::vector<std::size_t> middles;
    middles.resize(outlines_.size());
    route.clear();
    for (std::size_t stroke = 0; stroke < outlines_.size(); ++stroke) {
        const auto& [landmarks, length] = outlines_[stroke];
        const auto span =
            static_cast<std::size_t>(std::min(length * box.diagonal(), 1.0F) * float{kPoints - 1});
        float least = HUGE_VALF;
        Leg& leg = route.emplace_back(Leg{stroke, false});
        for (std::size_t start = 0; start + span < kPoints; ++start) {
            float forward = 0;
            float backward = 0;
            for (std::size_t k = 0; k < kLandmarks; ++k) {
                const glm::vec2 point = points[start + span * k / (kLandmarks - 1)];
                const glm::vec2 miss = point - landmarks[k];
                const glm::vec2 reversed_miss = point - landmarks[kLandmarks - 1 - k];
                forward += glm::dot(miss, miss);
                backward += glm::dot(reversed_miss, reversed_miss);
            }
            if (std::min(forward, backward) >= least) continue;
            least = std::min(forward, backward);
            leg.reversed = backward < forward;
            middles[stroke] = start + span / 2;
        }
    }
    std::ranges::sort(route, {},
                      [](const Leg& leg) { return std::pair{middles[leg.stroke], leg.stroke}; });
}

/// The similarity of a route's path, less enough to rank it below all that pass the gate if it
/// does not.
float RouteSearch::merit(const Route& route, const Query& query) const {
    constexpr float kGatePenalty = 2;
    Path path;
    const auto start = trace(strokes_, route, path) ? normalise(path, rotation_) : std::nullopt;
    if (!start) return -HUGE_VALF;
    const bool passes = angle_between(*start, query.start_angle) <= kStartGate;
    return similarity(path, query.normalised) - (passes ? 0 : kGatePenalty);
}

float RouteSearch::improve(Route& route, float merit_so_far, const Query& query) const {
    thread_local Route changed;
    int trials = 0;
    bool improved = true;
    const auto attempt = [&](const auto& change) {
        changed = route;
        change(changed);
        ++trials;
        if (const float found = merit(changed, query); found > merit_so_far) {
            merit_so_far = found;
            route = changed;
            improved = true;
        }
    };
    const auto legs = std::ssize(route);
    while (std::exchange(improved, false)) {
        for (std::ptrdiff_t apart = 0; apart < legs; ++apart) {
            for (std::ptrdiff_t i = 0; i + apart < legs; ++i) {
                if (trials >= kMostTrials) return merit_so_far;
                for_each_change(i, i + apart, attempt);
            }
        }
    }
    return merit_so_far;
}

bool RouteSearch::find(const Query& query, Path& best) const {
    thread_local Route route;
    thread_local Route laid;
    route_as_drawn(strokes_, route);
    float most = merit(route, query);

    constexpr float kStep = std::numbers::pi_v<float> / 8;
    const int last_step = rotation_ == Rotation::free ? 14 : 1;
    for (int step = -1; step <= last_step; ++step) {
        lay_along(query.traced, kStep * static_cast<float>(step), laid);
        if (const float found = merit(laid, query); found > most) {
            most = found;
            route = laid;
        }
    }
    return improve(route, most, query) >= -1 && trace(strokes_, route, best) &&
           normalise(best, rotation_).has_value();
}

}  // namespace airglyph::n_protractor
