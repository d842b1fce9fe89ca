#pragma once

#include <string_view>

namespace airglyph {

inline constexpr std::string_view kVersion = AIRGLYPH_VERSION;

}  // namespace airglyph
