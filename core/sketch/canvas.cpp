#include "core/sketch/canvas.h"

#include <cmath>

#include <Eigen/Eigenvalues>
#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace airglyph {
namespace {

constexpr glm::dvec3 kWorldUp{0, 1, 0};

// Ratios between the ink's standard deviations along its principal axes.
constexpr double kLineWidth = 0.1;
constexpr double kSolidDepth = 0.4;
// An arm swings about its joints, so a straight swipe bows toward the body. Such a narrow arc
// lies in a plane that the drawer sees from the side, and it is still a line.
constexpr double kBowedLineWidth = 0.25;
constexpr double kSideOnCosine = 0.7;
// Within 25 degrees of level a plane is a table top, whose "up" is away from the drawer.
constexpr double kTableCosine = 0.9;

struct Spread {
    glm::dvec3 centre{0};
    glm::dmat3 covariance{0};
};

/// Weighs ink by length, so that a pause counts for nothing.
Spread spread_of(const std::vector<Stroke>& strokes) {
    const glm::dvec3 origin = bounds_of(strokes).centre();
    double total = 0;
    glm::dvec3 sum{0};
    glm::dmat3 squares{0};
    for (const Stroke& stroke : strokes) {
        for (std::size_t i = 1; i < stroke.size(); ++i) {
            const glm::dvec3 step = stroke[i].position() - stroke[i - 1].position();
            const glm::dvec3 middle = stroke[i].position() - origin - step / 2.0;
            const double length = glm::length(step);
            total += length;
            sum += length * middle;
            squares +=
                length * (glm::outerProduct(middle, middle) + glm::outerProduct(step, step) / 12.0);
        }
    }
    if (total == 0) return {.centre = origin};
    const glm::dvec3 mean = sum / total;
    return {origin + mean, squares / total - glm::outerProduct(mean, mean)};
}

glm::dvec3 unit_or(glm::dvec3 vector, glm::dvec3 otherwise) {
    return glm::length(vector) > 1e-9 ? glm::normalize(vector) : otherwise;
}

}  // namespace

Point Canvas::from_world(const Point& world) const {
    const glm::dvec3 offset = world.position() - origin;
    return {glm::dot(offset, right), glm::dot(offset, up), glm::dot(offset, toward_drawer),
            world.t};
}

PlaneFit fit_plane(const std::vector<Stroke>& strokes, const Viewer& viewer) {
    const Spread spread = spread_of(strokes);
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
    solver.computeDirect(Eigen::Matrix3d{glm::value_ptr(spread.covariance)});
    const Eigen::Vector3d deviations = solver.eigenvalues().cwiseMax(0.0).cwiseSqrt();
    const double depth = deviations[0];
    const double width = deviations[1];
    const double length = deviations[2];
    PlaneFit fit{spread.centre, length > 0 ? 1 - depth / length : 1};

    // The line of sight decides which side is the front; the heading settles planes seen edge-on.
    const glm::dvec3 to_eyes = unit_or(viewer.position - spread.centre, -viewer.heading);
    const glm::dvec3 normal = glm::make_vec3(solver.eigenvectors().data());
    const double facing = glm::dot(normal, glm::normalize(2.0 * to_eyes - viewer.heading));
    const double least_width = std::abs(facing) < kSideOnCosine ? kBowedLineWidth : kLineWidth;
    if (width > least_width * length && depth <= kSolidDepth * width)
        fit.normal = facing < 0 ? -normal : normal;
    return fit;
}

bool PlaneFit::is_level() const {
    return normal && std::abs(normal->y) > kTableCosine;
}

Canvas fit_canvas(const std::vector<Stroke>& world, const Viewer& viewer) {
    const PlaneFit plane = fit_plane(world, viewer);
    const glm::dvec3 normal = plane.normal.value_or(-viewer.heading);
    const glm::dvec3 upward = plane.is_level() ? normal.y * viewer.heading : kWorldUp;
    const glm::dvec3 right = glm::normalize(glm::cross(upward, normal));
    return {plane.centre, right, glm::cross(normal, right), normal};
}

void move_to_canvas(std::vector<Stroke>& strokes, const Viewer& viewer) {
    const Canvas canvas = fit_canvas(strokes, viewer);
    for (Stroke& stroke : strokes) {
        for (Point& point : stroke) point = canvas.from_world(point);
    }
}

Viewer guess_viewer(const std::vector<Stroke>& world, std::optional<glm::dvec3> heading) {
    const glm::dvec3 centre = bounds_of(world).centre();
    const glm::dvec3 ahead =
        unit_or(heading.value_or(centre) * glm::dvec3{1, 0, 1}, Viewer{}.heading);
    return {centre - ahead + 0.4 * kWorldUp, ahead};
}

}  // namespace airglyph
