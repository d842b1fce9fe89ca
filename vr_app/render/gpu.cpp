#include "vr_app/render/gpu.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"

namespace airglyph {
namespace {

vk::raii::Context load_vulkan() try { return {}; } catch (const std::runtime_error&) {
    fail("Vulkan is not installed; {}", kVulkanAdvice);
}

std::size_t rank(const vk::raii::PhysicalDevice& device) {
    using enum vk::PhysicalDeviceType;
    constexpr std::array kBestFirst{eDiscreteGpu, eIntegratedGpu, eVirtualGpu, eCpu};
    return std::ranges::find(kBestFirst, device.getProperties().deviceType) - kBestFirst.begin();
}

std::uint32_t graphics_family(const vk::raii::PhysicalDevice& device) {
    const auto families = device.getQueueFamilyProperties();
    for (std::uint32_t i = 0; i < families.size(); ++i) {
        if (families[i].queueFlags & vk::QueueFlagBits::eGraphics) return i;
    }
    fail("the Vulkan device cannot draw; {}", kVulkanAdvice);
}

}  // namespace

bool has_extension(const vk::raii::PhysicalDevice& device, std::string_view name) {
    return std::ranges::any_of(device.enumerateDeviceExtensionProperties(),
                               [&](const auto& each) { return each.extensionName.data() == name; });
}

vk::raii::Instance GpuSetup::create_instance(const vk::raii::Context& context,
                                             vk::InstanceCreateInfo info) {
    return {context, info};
}

vk::raii::PhysicalDevice GpuSetup::choose_device(const vk::raii::Instance& instance) {
    auto devices = instance.enumeratePhysicalDevices();
    if (devices.empty()) fail("Vulkan has no graphics device; {}", kVulkanAdvice);
    return std::move(*std::ranges::min_element(devices, {}, rank));
}

vk::raii::Device GpuSetup::create_device(const vk::raii::PhysicalDevice& physical,
                                         vk::DeviceCreateInfo info) {
    return {physical, info};
}

Gpu::Gpu(GpuSetup& setup, const std::vector<const char*>& window_extensions) try
    : context{load_vulkan()} {
    const vk::ApplicationInfo application{.pApplicationName = "airglyph",
                                          .apiVersion = setup.api_version};
    instance = setup.create_instance(
        context, vk::InstanceCreateInfo{.pApplicationInfo = &application}.setPEnabledExtensionNames(
                     window_extensions));
    physical = setup.choose_device(instance);
    queue_family = graphics_family(physical);

    const char* const swapchain = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    can_present = !window_extensions.empty() && has_extension(physical, swapchain);
    const float priority = 1;
    const vk::DeviceQueueCreateInfo one_queue{
        .queueFamilyIndex = queue_family, .queueCount = 1, .pQueuePriorities = &priority};
    device = setup.create_device(physical, {.queueCreateInfoCount = 1,
                                            .pQueueCreateInfos = &one_queue,
                                            .enabledExtensionCount = can_present ? 1U : 0U,
                                            .ppEnabledExtensionNames = &swapchain});
    queue = device.getQueue(queue_family, 0);
} catch (const vk::SystemError& error) {
    fail("Vulkan has no working driver ({}); {}", error.what(), kVulkanAdvice);
}

void Gpu::finish() const noexcept {
    device.getDispatcher()->vkDeviceWaitIdle(*device);
}

std::string Gpu::name() const {
    return physical.getProperties().deviceName.data();
}

bool Gpu::is_software() const {
    return physical.getProperties().deviceType == vk::PhysicalDeviceType::eCpu;
}

}  // namespace airglyph
