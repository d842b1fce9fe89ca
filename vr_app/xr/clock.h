#pragma once

#include <optional>
#include <string_view>

#include "vr_app/xr/runtime.h"

namespace airglyph::xr {

/// Tells the runtime's time, which core OpenXR cannot.
class Clock {
public:
    [[nodiscard]] static std::string_view extension() { return kWay.extension; }

    explicit Clock(const Runtime& runtime)
        : instance_{runtime.instance()},
          convert_{runtime.has(kWay.extension) ? runtime.load<PFN_xrVoidFunction>(kWay.function)
                                               : nullptr} {}

    /// Nothing if the runtime lacks the extension, or the conversion fails.
    [[nodiscard]] std::optional<Time> now() const {
        XrTime time = 0;
        const bool told = convert_ != nullptr && XR_SUCCEEDED(kWay.ask(convert_, instance_, &time));
        return told && time > 0 ? std::optional{to_time(time)} : std::nullopt;
    }

private:
    /// Each platform has its own.
    struct Way {
        const char* extension;
        const char* function;
        XrResult (*ask)(PFN_xrVoidFunction convert, XrInstance instance, XrTime* time);
    };
    static const Way kWay;

    XrInstance instance_;
    PFN_xrVoidFunction convert_;
};

}  // namespace airglyph::xr
