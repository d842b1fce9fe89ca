#pragma once

#include <memory>

#include "vr_app/render/gpu.h"
#include "vr_app/xr/runtime.h"

#define XR_USE_GRAPHICS_API_VULKAN
#include <openxr/openxr_platform.h>

#include "core/base/error.h"

namespace airglyph::xr {

/// Starts Vulkan as the runtime demands, on the GPU that it picks. The runtime must have found its
/// headset, and must outlive the result.
[[nodiscard]] std::unique_ptr<GpuSetup> gpu_setup_for(const Runtime& runtime, const Notify& notify);

/// What a session is created with.
[[nodiscard]] XrGraphicsBindingVulkanKHR graphics_binding(const Gpu& gpu);

}  // namespace airglyph::xr
