#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/ownership.h"
#include "vr_app/render/vulkan.h"

namespace airglyph {

[[nodiscard]] bool has_extension(const vk::raii::PhysicalDevice& device, std::string_view name);

/// The steps of starting Vulkan that an OpenXR runtime may take over.
class GpuSetup : public Interface {
public:
    std::uint32_t api_version = VK_API_VERSION_1_0;

    [[nodiscard]] virtual vk::raii::Instance create_instance(const vk::raii::Context& context,
                                                             vk::InstanceCreateInfo info);
    [[nodiscard]] virtual vk::raii::PhysicalDevice choose_device(
        const vk::raii::Instance& instance);
    [[nodiscard]] virtual vk::raii::Device create_device(const vk::raii::PhysicalDevice& physical,
                                                         vk::DeviceCreateInfo info);
};

/// A Vulkan device and the one queue that does all the work, from one thread.
struct Gpu {
    /// With `window_extensions`, the device can also present, if it is able to.
    /// Throws an Error that says what to install if there is no Vulkan.
    Gpu(GpuSetup& setup, const std::vector<const char*>& window_extensions);

    /// Waits for all work to end, for tearing down. A lost device has none.
    void finish() const noexcept;

    [[nodiscard]] std::string name() const;
    [[nodiscard]] bool is_software() const;

    vk::raii::Context context;
    vk::raii::Instance instance{nullptr};
    vk::raii::PhysicalDevice physical{nullptr};
    vk::raii::Device device{nullptr};
    std::uint32_t queue_family = 0;
    vk::raii::Queue queue{nullptr};
    bool can_present = false;
};

/// What to do about a missing Vulkan, to end a message with.
inline constexpr const char* kVulkanAdvice =
    "install your graphics card's Vulkan driver (on Debian, libvulkan1 and mesa-vulkan-drivers)";

}  // namespace airglyph
