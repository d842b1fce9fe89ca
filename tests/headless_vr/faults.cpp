// Preloaded into the program, this causes faults that Monado cannot, as AIRGLYPH_FAULT asks, and
// reports haptic pulses.
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <dlfcn.h>
#include <openxr/openxr.h>

namespace {

bool fault_is(std::string_view name) {
    const char* fault = std::getenv("AIRGLYPH_FAULT");
    return fault != nullptr && name == fault;
}

template <class Function>
Function real(const char* name) {
    return reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): OpenXR's own names.
XrResult xrGetSystem(XrInstance instance, const XrSystemGetInfo* getInfo, XrSystemId* systemId) {
    if (fault_is("no_headset")) return XR_ERROR_FORM_FACTOR_UNAVAILABLE;
    return real<PFN_xrGetSystem>("xrGetSystem")(instance, getInfo, systemId);
}

XrResult xrWaitFrame(XrSession session, const XrFrameWaitInfo* frameWaitInfo,
                     XrFrameState* frameState) {
    static int frames = 0;
    const XrResult result =
        real<PFN_xrWaitFrame>("xrWaitFrame")(session, frameWaitInfo, frameState);
    if (fault_is("bad_times") && ++frames % 7 == 0) frameState->predictedDisplayTime = -1;
    return result;
}

XrResult xrApplyHapticFeedback(XrSession session, const XrHapticActionInfo* hapticActionInfo,
                               const XrHapticBaseHeader* hapticFeedback) {
    const XrResult result = real<PFN_xrApplyHapticFeedback>("xrApplyHapticFeedback")(
        session, hapticActionInfo, hapticFeedback);
    if (result == XR_SUCCESS) std::fputs("haptic pulse\n", stderr);
    return result;
}
// NOLINTEND(readability-identifier-naming)
