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
    };

    std::string draw;     ///< Such as "Hold the trigger".
    std::string confirm;  ///< Such as "press A".
    std::string clear;
    std::vector<Row> rows;
};

/// `profiles` are the paths of the hands' interaction profiles, where known.
[[nodiscard]] Hints hints_for(Device device, const PerHand<std::string>& profiles);

/// Something that the user should know now; nothing if the text is empty.
struct Notice {
    enum class Level { warning, alarm };

    std::string text;
    Level level = Level::warning;
};

}  // namespace airglyph
