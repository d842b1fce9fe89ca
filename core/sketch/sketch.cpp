#include "core/sketch/sketch.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include <glm/common.hpp>

#include "core/base/error.h"

namespace airglyph {

std::optional<Flaw> find_flaw(const Sketch& sketch, Sight sight) noexcept {
    const Point* first = nullptr;
    double magnitude = 0;  // A sum, since unlike a maximum it keeps a NaN.
    double spread = 0;
    double depth = 0;
    for (const Stroke& stroke : sketch.strokes) {
        for (const Point& p : stroke) {
            if (first == nullptr) first = &p;
            magnitude += (std::abs(p.x) + std::abs(p.y)) + (std::abs(p.z) + std::abs(p.t));
            spread += std::abs(p.x - first->x) + std::abs(p.y - first->y);
            depth += std::abs(p.z - first->z);
        }
    }
    if (first == nullptr) return Flaw::empty;
    if (std::isnan(magnitude) || magnitude > kLargestNumber) return Flaw::not_finite;

    // Points that differ only by rounding have no shape.
    constexpr double kRounding = 1e-13;
    const double offset = std::abs(first->x) + std::abs(first->y) + std::abs(first->z);
    if (spread + depth <= std::max(kRounding * offset, 1 / kLargestNumber)) return Flaw::dot;
    constexpr double kTremor = 0.03;  // All that the front shows of a straight push.
    if (sight == Sight::front && spread <= kTremor * depth) return Flaw::dot_from_front;
    return std::nullopt;
}

std::string_view describe(Flaw flaw) noexcept {
    constexpr auto kWords = std::to_array<std::string_view>(
        {"the sketch is empty", "the sketch holds NaN, infinity, null or a number beyond 1e30",
         "the sketch is only a dot", "seen from the front, the sketch is only a dot"});
    return kWords[static_cast<std::size_t>(flaw)];
}

void require_finite(const Sketch& sketch) {
    if (find_flaw(sketch) == Flaw::not_finite) fail("{}", describe(Flaw::not_finite));
}

std::vector<const Sketch*> pointers_to(std::span<const Sketch> sketches) {
    std::vector<const Sketch*> pointers;
    for (const Sketch& sketch : sketches) pointers.push_back(&sketch);
    return pointers;
}

std::vector<const Sketch*> first_of_each_class(std::span<const Sketch* const> sketches) {
    std::set<std::string_view> seen;
    std::vector<const Sketch*> firsts;
    std::ranges::copy_if(sketches, std::back_inserter(firsts),
                         [&](const Sketch* sketch) { return seen.insert(sketch->label).second; });
    return firsts;
}

std::string_view meta_value(const Sketch& sketch, std::string_view name) noexcept {
    const auto fact = std::ranges::find(sketch.meta, name, &Fact::name);
    return fact == sketch.meta.end() ? std::string_view{} : fact->value;
}

bool any_has(std::span<const Sketch> sketches, std::string_view name) {
    return std::ranges::any_of(
        sketches, [&](const Sketch& sketch) { return !meta_value(sketch, name).empty(); });
}

std::size_t count_points(const Sketch& sketch) noexcept {
    std::size_t count = 0;
    for (const Stroke& stroke : sketch.strokes) count += stroke.size();
    return count;
}

std::size_t count_strokes(const Sketch& sketch) noexcept {
    return std::ranges::count_if(sketch.strokes, [](const Stroke& s) { return !s.empty(); });
}

Bounds bounds_of(const std::vector<Stroke>& strokes) noexcept {
    Bounds bounds{glm::dvec3{HUGE_VAL}, glm::dvec3{-HUGE_VAL}};
    for (const Stroke& stroke : strokes) {
        for (const Point& point : stroke) {
            bounds.low = glm::min(bounds.low, point.position());
            bounds.high = glm::max(bounds.high, point.position());
        }
    }
    return bounds.low.x <= bounds.high.x ? bounds : Bounds{};
}

}  // namespace airglyph
