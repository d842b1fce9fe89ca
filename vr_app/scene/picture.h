#pragma once

#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "core/system/path.h"
#include "vr_app/scene/colour.h"

namespace airglyph {

struct Picture {
    glm::uvec2 size;
    std::vector<Colour> pixels;  ///< Row by row from the top.

    /// The bytes of a PNG file.
    [[nodiscard]] std::string to_png() const;
};

/// Reads a PNG or JPEG, shrunk to what a panel can show, and laid on white as its maker saw it.
/// Throws Error if it is neither.
[[nodiscard]] Picture load_picture(const fs::path& path);

}  // namespace airglyph
