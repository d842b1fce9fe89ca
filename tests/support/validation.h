#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include <doctest/doctest.h>

#include "vr_app/render/vulkan.h"

namespace airglyph::testing {

/// Whether the validation layer was asked for. Fails if it is missing, which Vulkan passes over.
inline bool is_validated() {
    const char* wanted = std::getenv("VK_INSTANCE_LAYERS");
    if (wanted == nullptr) return false;
    REQUIRE(std::ranges::any_of(
        vk::raii::Context{}.enumerateInstanceLayerProperties(),
        [&](const auto& layer) { return std::string_view{layer.layerName} == wanted; }));
    return true;
}

}  // namespace airglyph::testing
