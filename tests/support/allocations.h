#pragma once

#include <cstddef>

namespace airglyph::testing {

/// How often this thread has called operator new. Vulkan drivers use malloc, and are not counted.
[[nodiscard]] std::size_t allocations();

}  // namespace airglyph::testing
