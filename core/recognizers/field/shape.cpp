#include "core/recognizers/field/shape.h"

#include <algorithm>
#include <cmath>

#include "core/recognizers/field/kernels.h"
#include "core/sketch/trail.h"

namespace airglyph::field {
namespace {

constexpr double kDepthWeight = 0.85;  // People place depth less surely than width and height.
constexpr double kPieces = 48;
constexpr float kLeastWeight = 1.0F / 96;  // So that a dot counts.
// How far each axis is scaled by its own spread, not by that of both.
constexpr float kOwnScale = 0.65F;
constexpr float kTiny = 1e-20F;

struct Turn {
    float cosine;
    float sine;

    glm::vec3 operator()(glm::vec3 p) const {
        return {cosine * p.x - sine * p.y, sine * p.x + cosine * p.y, p.z};
    }
};

void describe_movement(Trail<3>& trail, Turn turn, Shape& out) {
    std::array<glm::vec3, kSteps + 1> spots;
    trail.space(spots.size(), [&](std::size_t k, glm::vec3 spot) { spots[k] = turn(spot); });
    std::array<glm::vec3, kSteps> middles;
    glm::vec3 centre{0};
    for (std::size_t i = 0; i < kSteps; ++i)
        centre += middles[i] = (spots[i] + spots[i + 1]) / 2.0F;
    centre /= float{kSteps};
    float squares = kTiny;
    for (glm::vec3& middle : middles) {
        middle -= centre;
        squares += glm::dot(middle, middle);
    }
    const float scale = std::sqrt(kSteps / squares);
    for (std::size_t i = 0; i < kSteps; ++i) {
        const glm::vec3 at = middles[i] * scale;
        const glm::vec3 step = spots[i + 1] - spots[i];
        const glm::vec3 way = step * (1 / std::sqrt(glm::dot(step, step) + kTiny));
        out.movement.steps[i] = {at.x, at.y, at.z, way.x, way.y, way.z};
    }
    out.coarse.waypoints = {};
    for (std::size_t k = 0; k < CoarseShape::kWaypoints; ++k)
        std::copy_n(out.movement.steps[2 + 5 * k].begin(), 3, &out.coarse.waypoints[3 * k]);
}

void cut_into_pieces(Trail<3>& trail, Turn turn, std::vector<Piece>& pieces) {
    double ink = 0;
    for (std::size_t leg = 0; leg < trail.legs(); ++leg) ink += trail.length_of(leg);
    pieces.clear();
    float total = 0;
    glm::vec3 sum{0};
    glm::vec3 squares{0};
    for (std::size_t leg = 0; leg < trail.legs(); ++leg) {
        const double share = ink > 0 ? trail.length_of(leg) / ink : 0;
        const double count = std::max(std::floor(kPieces * share + 0.5), 1.0);
        const float weight = std::max(static_cast<float>(share / count), kLeastWeight);
        glm::vec3 from{};
        trail.space_leg(
            leg, static_cast<std::size_t>(count) + 1, [&](std::size_t k, glm::vec3 spot) {
                const glm::vec3 to = turn(spot);
                if (k > 0) {
                    const glm::vec3 middle = (from + to) / 2.0F;
                    total += weight;
                    sum += weight * middle;
                    squares += weight * middle * middle;
                    const glm::vec3 run = to - from;
                    const float deep = run.z * run.z / (glm::dot(run, run) + kTiny);
                    pieces.push_back({from, to, weight, deep * deep * deep * deep, k == 1, false});
                }
                from = to;
            });
        pieces.back().ends_stroke = true;
    }
    const glm::vec3 centre = sum / total;
    const glm::vec3 variance = glm::max(squares / total - centre * centre, 0.0F);
    const float shared = (variance.x + variance.y + variance.z) / 2 + kTiny;
    const glm::vec2 scale =
        glm::inversesqrt(kOwnScale * glm::vec2{variance} + (1 - kOwnScale) * shared);
    for (Piece& piece : pieces) {
        piece.from = (piece.from - glm::vec2{centre}) * scale;
        piece.to = (piece.to - glm::vec2{centre}) * scale;
    }
}

}  // namespace

std::span<const Piece> describe(const Sketch& sketch, float turn, Shape& out) {
    thread_local Route route;
    thread_local Trail<3> trail;
    thread_local std::vector<Piece> pieces;
    route_as_drawn(sketch.strokes, route);
    trail.lay(sketch.strokes, route, kDepthWeight);
    const Turn turned{std::cos(turn), std::sin(turn)};
    describe_movement(trail, turned, out);
    cut_into_pieces(trail, turned, pieces);
    spread_ink(pieces, out.coarse.ink);
    out.strokes = route.size();
    return pieces;
}

}  // namespace airglyph::field
