#include <ctime>

#include "vr_app/xr/clock.h"

#define XR_USE_TIMESPEC
#include <openxr/openxr_platform.h>

namespace airglyph::xr {

std::string_view Clock::extension() {
    return XR_KHR_CONVERT_TIMESPEC_TIME_EXTENSION_NAME;
}

Clock::Clock(const Runtime& runtime) : instance_{runtime.instance()} {
    if (runtime.has(extension())) {
        convert_ = runtime.load<PFN_xrVoidFunction>("xrConvertTimespecTimeToTimeKHR");
    }
}

std::optional<Time> Clock::now() const {
    if (convert_ == nullptr) return std::nullopt;
    timespec monotonic{};
    clock_gettime(CLOCK_MONOTONIC, &monotonic);
    XrTime time = 0;
    const auto convert = reinterpret_cast<PFN_xrConvertTimespecTimeToTimeKHR>(convert_);
    if (XR_FAILED(convert(instance_, &monotonic, &time)) || time <= 0) return std::nullopt;
    return time;
}

}  // namespace airglyph::xr
