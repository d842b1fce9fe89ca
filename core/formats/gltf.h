#pragma once

#include <span>
#include <string>

#include "core/sketch/sketch.h"

namespace airglyph {

/// A self-contained glTF 2.0 file with one object for each sketch, named by its label, whose
/// strokes are line strips. Sketches on canvases stand in rows; those in the world keep their
/// places.
[[nodiscard]] std::string to_gltf(std::span<const Sketch> sketches, bool binary);

}  // namespace airglyph
