#include "vr_app/xr/runtime.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <thread>

#include "core/base/error.h"
#include "core/system/platform.h"
#include "vr_app/input/profiles.h"
#include "vr_app/xr/clock.h"

namespace airglyph::xr {
namespace {

/// A missing runtime fails with one of several codes, and at either of the first two calls.
XrResult require_runtime(XrResult result) {
    if (XR_FAILED(result)) {
        fail(
            "no OpenXR runtime is running ({}); start SteamVR, Quest Link, Monado, WiVRn or your "
            "headset's own software, and make it the active OpenXR runtime",
            result_name(result));
    }
    return result;
}

bool is_wanted(std::string_view extension) {
    const char* ignored = std::getenv("AIRGLYPH_IGNORE_XR_EXTENSIONS");
    if (ignored != nullptr &&
        fmt::format(",{},", ignored).find(fmt::format(",{},", extension)) != std::string::npos) {
        return false;
    }
    const std::array general{kVulkanExtension2, kVulkanExtension1, kLocalFloorExtension,
                             Clock::extension()};
    return std::ranges::count(general, extension) > 0 ||
           std::ranges::count(kProfiles, extension, &Profile::extension) > 0;
}

std::vector<std::string> usable_extensions() {
    std::vector<std::string> names;
    for (const XrExtensionProperties& extension : enumerate(
             "xrEnumerateInstanceExtensionProperties",
             XrExtensionProperties{XR_TYPE_EXTENSION_PROPERTIES}, [](auto... list) {
                 return require_runtime(xrEnumerateInstanceExtensionProperties(nullptr, list...));
             })) {
        if (is_wanted(extension.extensionName)) names.emplace_back(extension.extensionName);
    }
    if (std::ranges::count(names, kVulkanExtension2) > 0) std::erase(names, kVulkanExtension1);
    return names;
}

}  // namespace

Runtime::Runtime() {
    // The loader's own complaints would bury our explanation.
    platform::set_default_environment("XR_LOADER_DEBUG", "none");
    extensions_ = usable_extensions();
    if (!has(kVulkanExtension2) && !has(kVulkanExtension1)) {
        fail(
            "the active OpenXR runtime does not support Vulkan; switch to one that does, such as "
            "SteamVR");
    }
    std::vector<const char*> names;
    names.reserve(extensions_.size());
    for (const std::string& extension : extensions_) names.push_back(extension.c_str());
    XrInstanceCreateInfo info{.type = XR_TYPE_INSTANCE_CREATE_INFO,
                              // Asking for more would be refused by runtimes that have only 1.0.
                              .applicationInfo = {.apiVersion = XR_MAKE_VERSION(1, 0, 0)},
                              .enabledExtensionCount = static_cast<std::uint32_t>(names.size()),
                              .enabledExtensionNames = names.data()};
    set_name(info.applicationInfo.applicationName, "airglyph");
    require_runtime(xrCreateInstance(&info, instance_.put()));

    XrInstanceProperties properties{XR_TYPE_INSTANCE_PROPERTIES};
    XR_CALL(xrGetInstanceProperties, *instance_, &properties);
    name_ = properties.runtimeName;
    const XrVersion version = properties.runtimeVersion;
    version_ = fmt::format("{}.{}.{}", XR_VERSION_MAJOR(version), XR_VERSION_MINOR(version),
                           XR_VERSION_PATCH(version));
}

void Runtime::find_headset() {
    const XrSystemGetInfo info{.type = XR_TYPE_SYSTEM_GET_INFO,
                               .formFactor = XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    XrResult result = xrGetSystem(*instance_, &info, &system_);
    // A runtime that has just started may still be finding it.
    for (int retry = 0; retry < 8 && result == XR_ERROR_FORM_FACTOR_UNAVAILABLE; ++retry) {
        std::this_thread::sleep_for(std::chrono::milliseconds{250});
        result = xrGetSystem(*instance_, &info, &system_);
    }
    if (result == XR_ERROR_FORM_FACTOR_UNAVAILABLE || result == XR_ERROR_FORM_FACTOR_UNSUPPORTED)
        fail("{} is running, but has no headset; connect it, switch it on and try again", name_);
    check(result, "xrGetSystem");

    XrSystemProperties properties{XR_TYPE_SYSTEM_PROPERTIES};
    XR_CALL(xrGetSystemProperties, *instance_, system_, &properties);
    headset_name_ = properties.systemName;
}

bool Runtime::has(std::string_view extension) const {
    return std::ranges::count(extensions_, extension) > 0;
}

XrPath Runtime::path(const std::string& text) const {
    XrPath path = XR_NULL_PATH;
    XR_CALL(xrStringToPath, *instance_, text.c_str(), &path);
    return path;
}

std::string Runtime::text_of(XrPath path) const {
    if (path == XR_NULL_PATH) return {};
    return XR_LIST(xrPathToString, '\0', *instance_, path).data();
}

}  // namespace airglyph::xr
