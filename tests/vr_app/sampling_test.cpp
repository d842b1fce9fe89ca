#include "vr_app/input/sampling.h"

#include "tests/support/helpers.h"

namespace airglyph::testing {
namespace {

/// The samples that a 100 Hz grid takes from a runtime with 50 ms of history, when it is
/// advanced at these times, in milliseconds.
std::vector<Sample> take(const std::vector<Time>& calls) {
    PoseGrid grid{{.rate_hz = 100, .lag_ms = 20}};
    std::vector<PerHand<Sample>> taken;
    for (const Time call : calls) {
        const Time now = call * kMillisecond;
        const auto locate = [&](const PerHand<Sample>& due) {
            CHECK(due.right.time <= now - 20 * kMillisecond);
            CHECK(due.right.time >= now - 50 * kMillisecond);
        };
        grid.advance(now, locate, taken);
    }
    std::vector<Sample> samples;
    for (const PerHand<Sample>& both : taken) samples.push_back(both.right);
    return samples;
}

TEST_CASE("samples lie on one grid, however the calls fall") {
    const auto steady = take({1000, 1011, 1022, 1033, 1044, 1055, 1066});
    CHECK(steady == take({1000, 1001, 1029, 1030, 1058, 1066}));
    REQUIRE(steady.size() == 7);
    CHECK(steady.back().time == 1040 * kMillisecond);
}

TEST_CASE("after a stall, a marker stands for the times that are gone") {
    const auto samples = take({1000, 1500});
    REQUIRE(samples.size() == 6);
    CHECK(samples[1].gap == Gap::stall);
    CHECK(samples[2].time == 1450 * kMillisecond);
}

std::optional<float> trigger_at(TriggerHistory& history, Time time) {
    Sample sample{.time = time};
    history.fill(sample);
    return sample.trigger;
}

TEST_CASE("a trigger's own change time is believed only between the last two readings") {
    TriggerHistory history;
    history.read(100, 0, 0);
    history.read(200, 1, 150);
    history.read(300, 0, 120);
    history.read(400, std::nullopt, 0);

    CHECK(trigger_at(history, 149) == 0);
    CHECK(trigger_at(history, 150) == 1);
    CHECK(trigger_at(history, 299) == 1);
    CHECK(trigger_at(history, 300) == 0);
    CHECK(trigger_at(history, 400) == std::nullopt);
}

TEST_CASE("poses taken while the trigger went unread for long are a stall") {
    TriggerHistory history;
    history.read(kSecond, 1, 0);
    history.read(3 * kSecond, 1, 0);
    Sample during{.time = 2 * kSecond};
    Sample after{.time = 3 * kSecond};
    history.fill(during);
    history.fill(after);
    CHECK(during.gap == Gap::stall);
    CHECK(after.gap == std::nullopt);
}

}  // namespace
}  // namespace airglyph::testing
