#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vr_app/xr/openxr.h"

namespace airglyph::xr {

inline constexpr std::string_view kVulkanExtension2 = "XR_KHR_vulkan_enable2";
inline constexpr std::string_view kVulkanExtension1 = "XR_KHR_vulkan_enable";
inline constexpr std::string_view kLocalFloorExtension = "XR_EXT_local_floor";

/// A connection to the OpenXR runtime, with all the extensions that it has and we can use.
class Runtime {
public:
    /// Throws an Error that says what to do if there is no runtime, or it cannot use Vulkan.
    Runtime();

    /// Throws an Error that says what to do if there is no headset.
    void find_headset();

    [[nodiscard]] XrInstance instance() const { return *instance_; }
    [[nodiscard]] XrSystemId system() const { return system_; }
    [[nodiscard]] bool has(std::string_view extension) const;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& version() const { return version_; }
    [[nodiscard]] const std::string& headset_name() const { return headset_name_; }

    [[nodiscard]] XrPath path(const std::string& text) const;
    [[nodiscard]] std::string text_of(XrPath path) const;

    /// An extension's function.
    template <class Function>
    [[nodiscard]] Function load(const char* name) const {
        PFN_xrVoidFunction function = nullptr;
        check(xrGetInstanceProcAddr(*instance_, name, &function), name);
        return reinterpret_cast<Function>(function);
    }

private:
    std::vector<std::string> extensions_;
    Owned<XrInstance, xrDestroyInstance> instance_;
    XrSystemId system_ = XR_NULL_SYSTEM_ID;
    std::string name_;
    std::string version_;
    std::string headset_name_;
};

}  // namespace airglyph::xr
