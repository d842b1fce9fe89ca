#pragma once

#include <string>
#include <vector>

#include "vr_app/input/frame_input.h"

namespace airglyph {

/// How to work the device in hand, in words.
struct Hints {
    struct Row {
        std::string control;
        std::string effect;

        bool operator==(const Row&) const = default;
    };

    std::string draw;     ///< Such as "Hold the trigger".
    std::string confirm;  ///< Such as "press A".
    std::string clear;
    std::vector<Row> rows;

    bool operator==(const Hints&) const = default;
};

/// `profiles` are the paths of the hands' interaction profiles, where known.
[[nodiscard]] Hints hints_for(Device device, const PerHand<std::string>& profiles);

}  // namespace airglyph
