#pragma once

#include <chrono>

namespace airglyph {

using namespace std::chrono_literals;

using Duration = std::chrono::nanoseconds;

/// A moment on the input device's clock, whose zero means nothing.
using Time = std::chrono::time_point<struct DeviceClock, Duration>;

/// Times lie within this either side of zero, so that any difference of two can be taken.
inline constexpr Duration kLongestTime = 4'000'000'000s;

[[nodiscard]] constexpr double to_seconds(Duration duration) {
    return std::chrono::duration<double>{duration}.count();
}

[[nodiscard]] constexpr Duration from_seconds(double seconds) {
    return std::chrono::round<Duration>(std::chrono::duration<double>{seconds});
}

/// How long `work` takes.
template <class Work>
double microseconds_of(const Work& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>{std::chrono::steady_clock::now() - began}
        .count();
}

}  // namespace airglyph
