// The processor time that the frame's thread spends on a frame: App::step and recording both eyes.
#include <algorithm>
#include <chrono>
#include <ctime>
#include <numeric>
#include <thread>

#include "tests/support/allocations.h"
#include "tests/support/frame_loop.h"

namespace {

using namespace airglyph;
using testing::FrameLoop;

double thread_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

/// Plays at 90 frames a second, so that the other threads have as long as they would in a headset.
void measure(std::string_view name, FrameLoop& loop) {
    constexpr std::size_t kWarmUp = 180;
    std::vector<double> times(900);
    std::size_t allocations = 0;
    std::size_t points = 0;
    auto due = std::chrono::steady_clock::now();
    for (std::size_t frame = 0; frame < kWarmUp + times.size(); ++frame) {
        if (!loop.hand.read(loop.input)) fail("the hand's script is too short");
        std::this_thread::sleep_until(due += from_seconds(1.0 / 90));
        const std::size_t allocated = testing::allocations();
        const double began = thread_seconds();
        points = loop.step().ink.capsules().size();
        if (frame < kWarmUp) continue;
        times[frame - kWarmUp] = thread_seconds() - began;
        allocations += testing::allocations() - allocated;
    }
    std::ranges::sort(times);
    fmt::print("{0} mean\t{1}\n{0} p99\t{2}\n{0} allocations\t{3}\n{0} points\t{4}\n", name,
               std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
               times[times.size() * 99 / 100], allocations, points);
}

}  // namespace

int main() {
    FrameLoop loop{FrameLoop::Kind::draw};
    loop.hand.wait(13);
    measure("empty", loop);

    loop.skip();
    loop.begin_stroke(20);
    measure("small", loop);

    for (loop.skip(); loop.app.settle().scene.ink.capsules().size() < 100'000; loop.skip())
        loop.begin_stroke(20);
    loop.begin_stroke(20);
    measure("large", loop);
}
