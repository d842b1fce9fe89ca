#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/session/sample.h"

namespace airglyph {

/// One hand's samples as the log has them: named columns of whole numbers, each the change since
/// the sample before. They take a quarter of the room that an object for each sample would.
using Track = std::map<std::string, std::vector<std::int64_t>>;

inline constexpr std::size_t kLongestTrack = 1'000'000;

[[nodiscard]] Track to_track(std::span<const Sample> samples);

/// Nothing if it is too long, or holds a value that no sample can have.
[[nodiscard]] std::optional<std::vector<Sample>> samples_of(const Track& track);

/// What comes back from a track: numbers are rounded to millionths, and absurd ones are dropped.
[[nodiscard]] Sample as_logged(const Sample& sample);

}  // namespace airglyph
