#include "vr_app/xr/graphics.h"

#include <algorithm>
#include <set>
#include <sstream>
#include <string>

namespace airglyph::xr {
namespace {

class RuntimeSetup : public GpuSetup {
public:
    /// The runtime must be asked for its requirements, by `call`, before a session is created.
    RuntimeSetup(const Runtime& given, const char* call, const Notify& notify) : runtime{given} {
        XrGraphicsRequirementsVulkanKHR needs{XR_TYPE_GRAPHICS_REQUIREMENTS_VULKAN_KHR};
        const auto ask = runtime.load<PFN_xrGetVulkanGraphicsRequirementsKHR>(call);
        check(ask(runtime.instance(), runtime.system(), &needs), call);
        const auto least =
            std::max<XrVersion>(needs.minApiVersionSupported, XR_MAKE_VERSION(1, 0, 0));
        if (least > needs.maxApiVersionSupported)
            notify("the OpenXR runtime has not been tested with the Vulkan version in use");
        api_version = VK_MAKE_API_VERSION(0, XR_VERSION_MAJOR(least), XR_VERSION_MINOR(least), 0);
    }

protected:
    const Runtime& runtime;
};

/// XR_KHR_vulkan_enable2: the runtime creates the instance and the device.
class RuntimeCreates final : public RuntimeSetup {
public:
    using RuntimeSetup::RuntimeSetup;

    vk::raii::Instance create_instance(const vk::raii::Context& context,
                                       vk::InstanceCreateInfo info) override {
        find_function_ = context.getDispatcher()->vkGetInstanceProcAddr;
        const XrVulkanInstanceCreateInfoKHR request{
            .type = XR_TYPE_VULKAN_INSTANCE_CREATE_INFO_KHR,
            .systemId = runtime.system(),
            .pfnGetInstanceProcAddr = find_function_,
            .vulkanCreateInfo = &static_cast<const VkInstanceCreateInfo&>(info)};
        return {context, create<VkInstance, PFN_xrCreateVulkanInstanceKHR>(
                             "xrCreateVulkanInstanceKHR", request)};
    }

    vk::raii::PhysicalDevice choose_device(const vk::raii::Instance& instance) override {
        const char* const call = "xrGetVulkanGraphicsDevice2KHR";
        const XrVulkanGraphicsDeviceGetInfoKHR request{
            .type = XR_TYPE_VULKAN_GRAPHICS_DEVICE_GET_INFO_KHR,
            .systemId = runtime.system(),
            .vulkanInstance = *instance};
        VkPhysicalDevice device = VK_NULL_HANDLE;
        check(runtime.load<PFN_xrGetVulkanGraphicsDevice2KHR>(call)(runtime.instance(), &request,
                                                                    &device),
              call);
        return {instance, device};
    }

    vk::raii::Device create_device(const vk::raii::PhysicalDevice& physical,
                                   vk::DeviceCreateInfo info) override {
        const XrVulkanDeviceCreateInfoKHR request{
            .type = XR_TYPE_VULKAN_DEVICE_CREATE_INFO_KHR,
            .systemId = runtime.system(),
            .pfnGetInstanceProcAddr = find_function_,
            .vulkanPhysicalDevice = *physical,
            .vulkanCreateInfo = &static_cast<const VkDeviceCreateInfo&>(info)};
        return {physical,
                create<VkDevice, PFN_xrCreateVulkanDeviceKHR>("xrCreateVulkanDeviceKHR", request)};
    }

private:
    template <class Handle, class Function, class Request>
    Handle create(const char* call, const Request& request) const {
        Handle handle = VK_NULL_HANDLE;
        VkResult vulkan = VK_SUCCESS;
        const XrResult result =
            runtime.load<Function>(call)(runtime.instance(), &request, &handle, &vulkan);
        if (vulkan != VK_SUCCESS) throw vk::SystemError{make_error_code(vk::Result{vulkan}), call};
        check(result, call);
        return handle;
    }

    PFN_vkGetInstanceProcAddr find_function_ = nullptr;
};

/// XR_KHR_vulkan_enable, for older runtimes: we create both, with the extensions that it names.
class WeCreate final : public RuntimeSetup {
public:
    using RuntimeSetup::RuntimeSetup;

    vk::raii::Instance create_instance(const vk::raii::Context& context,
                                       vk::InstanceCreateInfo info) override {
        add_extensions("xrGetVulkanInstanceExtensionsKHR", info);
        return GpuSetup::create_instance(context, info);
    }

    vk::raii::PhysicalDevice choose_device(const vk::raii::Instance& instance) override {
        const char* const call = "xrGetVulkanGraphicsDeviceKHR";
        VkPhysicalDevice device = VK_NULL_HANDLE;
        check(runtime.load<PFN_xrGetVulkanGraphicsDeviceKHR>(call)(
                  runtime.instance(), runtime.system(), *instance, &device),
              call);
        return {instance, device};
    }

    vk::raii::Device create_device(const vk::raii::PhysicalDevice& physical,
                                   vk::DeviceCreateInfo info) override {
        add_extensions("xrGetVulkanDeviceExtensionsKHR", info);
        // Monado also names some that it would merely like.
        std::erase_if(pointers_, [&](const char* name) { return !has_extension(physical, name); });
        info.setPEnabledExtensionNames(pointers_);
        return GpuSetup::create_device(physical, info);
    }

private:
    template <class Info>
    void add_extensions(const char* call, Info& info) {
        const auto get = runtime.load<PFN_xrGetVulkanInstanceExtensionsKHR>(call);
        const auto text = enumerate(call, '\0', [&](auto... list) {
            return get(runtime.instance(), runtime.system(), list...);
        });
        names_ = {info.ppEnabledExtensionNames,
                  info.ppEnabledExtensionNames + info.enabledExtensionCount};
        std::istringstream words{text.empty() ? "" : text.data()};
        for (std::string word; words >> word;) names_.insert(word);
        pointers_.clear();
        for (const std::string& name : names_) pointers_.push_back(name.c_str());
        info.setPEnabledExtensionNames(pointers_);
    }

    std::set<std::string> names_;
    std::vector<const char*> pointers_;
};

}  // namespace

std::unique_ptr<GpuSetup> gpu_setup_for(const Runtime& runtime, const Notify& notify) {
    if (runtime.has(kVulkanExtension2))
        return std::make_unique<RuntimeCreates>(runtime, "xrGetVulkanGraphicsRequirements2KHR",
                                                notify);
    return std::make_unique<WeCreate>(runtime, "xrGetVulkanGraphicsRequirementsKHR", notify);
}

XrGraphicsBindingVulkanKHR graphics_binding(const Gpu& gpu) {
    return {.type = XR_TYPE_GRAPHICS_BINDING_VULKAN_KHR,
            .instance = *gpu.instance,
            .physicalDevice = *gpu.physical,
            .device = *gpu.device,
            .queueFamilyIndex = gpu.queue_family};
}

}  // namespace airglyph::xr
