
#include <unknwn.h>
#include <windows.h>

#include "vr_app/xr/clock.h"

#define XR_USE_PLATFORM_WIN32
#include <openxr/openxr_platform.h>

namespace airglyph::xr {

const Clock::Way Clock::kWay{
    XR_KHR_WIN32_CONVERT_PERFORMANCE_COUNTER_TIME_EXTENSION_NAME,
    "xrConvertWin32PerformanceCounterToTimeKHR",
    [](PFN_xrVoidFunction convert, XrInstance instance, XrTime* time) {
        LARGE_INTEGER counter{};
        QueryPerformanceCounter(&counter);
        return reinterpret_cast<PFN_xrConvertWin32PerformanceCounterToTimeKHR>(convert)(
            instance, &counter, time);
    }};

}  // namespace airglyph::xr
