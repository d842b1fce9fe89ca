#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/formats/read_options.h"

// The XML of the $1 and $N recognisers' logs, in which y points down and times are milliseconds.
namespace airglyph {

/// Reads a <Gesture>, or those within a <Gestures>. Throws NotSketches for other XML.
void read_dollar_xml(std::string_view text, const Place& place, const TakeSketch& take);

inline constexpr std::string_view kXmlDeclaration =
    "<?xml version=\"1.0\" encoding=\"utf-8\" standalone=\"yes\"?>\n";

/// A <Gesture> element. `example` counts the sketches of its class and person, from 1.
[[nodiscard]] std::string gesture_xml(const Sketch& sketch, std::size_t example);

}  // namespace airglyph
