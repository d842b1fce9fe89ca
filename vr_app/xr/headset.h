#pragma once

#include <memory>
#include <string>

#include "core/base/error.h"
#include "vr_app/input/front_end.h"
#include "vr_app/input/sampling.h"

namespace airglyph {

struct HeadsetOptions {
    SamplingSettings sampling;
    std::string space;  ///< "stage", "local_floor" or "local"; empty for the best there is.
    bool mirror = true;
    Notify notify;
};

/// Starts an OpenXR session. Throws an Error that says what is missing, and what to do about it.
[[nodiscard]] std::unique_ptr<FrontEnd> open_headset(const HeadsetOptions& options);

}  // namespace airglyph
