#include <ctime>

#include "vr_app/xr/clock.h"

#define XR_USE_TIMESPEC
#include <openxr/openxr_platform.h>

namespace airglyph::xr {

const Clock::Way Clock::kWay{
    XR_KHR_CONVERT_TIMESPEC_TIME_EXTENSION_NAME, "xrConvertTimespecTimeToTimeKHR",
    [](PFN_xrVoidFunction convert, XrInstance instance, XrTime* time) {
        timespec monotonic{};
        clock_gettime(CLOCK_MONOTONIC, &monotonic);
        return reinterpret_cast<PFN_xrConvertTimespecTimeToTimeKHR>(convert)(instance, &monotonic,
                                                                             time);
    }};

}  // namespace airglyph::xr
