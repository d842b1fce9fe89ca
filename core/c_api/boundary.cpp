#include "core/c_api/boundary.h"

#include <array>
#include <string_view>

#include "core/base/version.h"

namespace airglyph::c_api {
namespace {

thread_local std::array<char, 1024> last_error{};  // Fixed, so that reporting cannot fail.

}  // namespace

ag_status report(ag_status status, const char* message) noexcept {
    last_error[std::string_view{message}.copy(last_error.data(), last_error.size() - 1)] = '\0';
    return status;
}

void copy_in(const ag_sketch* sketch, Sketch& out) {
    require(sketch != nullptr, "the sketch is null");
    require(sketch->stroke_count == 0 || sketch->stroke_sizes != nullptr, "stroke_sizes is null");
    if (out.strokes.size() < sketch->stroke_count) out.strokes.resize(sketch->stroke_count);
    const ag_point* next = sketch->points;
    for (std::size_t s = 0; s < out.strokes.size(); ++s) {
        const std::size_t size = s < sketch->stroke_count ? sketch->stroke_sizes[s] : 0;
        require(size == 0 || next != nullptr, "points is null");
        out.strokes[s].resize(size);
        for (Point& point : out.strokes[s]) {
            point = {next->x, next->y, next->z, next->t};
            ++next;
        }
    }
}

}  // namespace airglyph::c_api

const char* ag_last_error() {
    return airglyph::c_api::last_error.data();
}

const char* ag_version() {
    return airglyph::kVersion.data();
}
