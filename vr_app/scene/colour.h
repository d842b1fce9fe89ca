#pragma once

#include <cstdint>

namespace airglyph {

/// In sRGB; the shaders make it linear.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
};

namespace palette {
inline constexpr Colour kPanel{22, 28, 42};
inline constexpr Colour kCard{38, 48, 70};
inline constexpr Colour kButton{58, 74, 108};
inline constexpr Colour kChosen{24, 98, 104};
inline constexpr Colour kText{240, 244, 250};
inline constexpr Colour kQuiet{172, 185, 206};
inline constexpr Colour kAccent{84, 224, 200};
inline constexpr Colour kWarning{255, 200, 96};
inline constexpr Colour kAlarm{150, 30, 36};
inline constexpr Colour kInk{238, 242, 255};
inline constexpr Colour kPen{120, 132, 156};
}  // namespace palette

}  // namespace airglyph
