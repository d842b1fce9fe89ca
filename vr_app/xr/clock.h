#pragma once

#include <optional>
#include <string_view>

#include "vr_app/xr/runtime.h"

namespace airglyph::xr {

/// Tells the runtime's time, which core OpenXR cannot. Each platform has its own way.
class Clock {
public:
    [[nodiscard]] static std::string_view extension();

    explicit Clock(const Runtime& runtime);

    /// Nothing if the runtime lacks the extension, or the conversion fails.
    [[nodiscard]] std::optional<Time> now() const;

private:
    XrInstance instance_;
    PFN_xrVoidFunction convert_ = nullptr;
};

}  // namespace airglyph::xr
