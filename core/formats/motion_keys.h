#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/sketch/sketch.h"

// The parts of a sketch's motion besides its points, as JSON Lines and CSV both spell them.
namespace airglyph {

inline constexpr auto kOrientationChannels =
    std::to_array<std::string_view>({"qx", "qy", "qz", "qw"});
inline constexpr auto kHeadChannels = std::to_array<std::string_view>(
    {"head_x", "head_y", "head_z", "head_qx", "head_qy", "head_qz", "head_qw"});

/// The head's pose at each point, then the sketch's own channels.
[[nodiscard]] std::vector<Channel> channels_to_write(const Sketch& sketch);

/// Moves the channels that make up orientations or the head's path to where those belong.
void absorb_channels(Sketch& sketch);

/// Appends the placement as a JSON object. Under the key "world", it need not name its frame.
void append_placement(std::string& out, const Placement& placement, const HeadPath& head,
                      bool names_frame);

/// Reads that object, which is of the world unless it names its frame. Throws Error.
void read_placement(std::string_view json, Sketch& sketch);

/// Whether some JSON is such an object, and not another program's value under the same key.
[[nodiscard]] bool is_placement(std::string_view json);

/// Takes out of the sketch's extras those that hold its hands, placement and channels. Throws Error
/// if they do not fit its strokes.
void absorb_extras(Sketch& sketch);

/// Whether this is a number that a sketch may hold.
[[nodiscard]] inline bool is_moderate(double number) {
    return std::abs(number) <= kLargestNumber;
}

}  // namespace airglyph
