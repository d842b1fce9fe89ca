#pragma once

#include <memory>

#include "vr_app/input/front_end.h"

namespace airglyph {

/// Opens a window to draw in with the mouse. Throws Error if there is no display or no Vulkan.
[[nodiscard]] std::unique_ptr<FrontEnd> open_desktop();

}  // namespace airglyph
