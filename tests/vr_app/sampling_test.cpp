#include "vr_app/input/sampling.h"

#include "tests/support/helpers.h"

namespace airglyph::testing {
namespace {

Time at(int milliseconds) {
    return Time{milliseconds * 1ms};
}

/// The samples that a 100 Hz grid takes from a runtime with 50 ms of history, when it is
/// advanced at these times, in milliseconds.
std::vector<Sample> take(const std::vector<int>& calls) {
    PoseGrid grid{{.rate_hz = 100, .lag_ms = 20}};
    std::vector<PerHand<Sample>> taken;
    for (const int call : calls) {
        const Time now = at(call);
        const auto locate = [&](const PerHand<Sample>& due) {
            CHECK(due.right.time <= now - 20ms);
            CHECK(due.right.time >= now - 50ms);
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
    CHECK(steady.back().time == at(1040));
}

TEST_CASE("after a stall, a marker stands for the times that are gone") {
    const auto samples = take({1000, 1500});
    REQUIRE(samples.size() == 6);
    CHECK(samples[1].gap == Gap::stall);
    CHECK(samples[2].time == at(1450));
}

std::optional<float> trigger_at(TriggerHistory& history, int time) {
    Sample sample{.time = at(time)};
    history.fill(sample);
    return sample.trigger;
}

TEST_CASE("a trigger's own change time is believed only between the last two readings") {
    TriggerHistory history;
    history.read(at(100), 0, at(0));
    history.read(at(200), 1, at(150));
    history.read(at(300), 0, at(120));
    history.read(at(400), std::nullopt, at(0));

    CHECK(trigger_at(history, 149) == 0);
    CHECK(trigger_at(history, 150) == 1);
    CHECK(trigger_at(history, 299) == 1);
    CHECK(trigger_at(history, 300) == 0);
    CHECK(trigger_at(history, 400) == std::nullopt);
}

TEST_CASE("poses taken while the trigger went unread for long are a stall") {
    TriggerHistory history;
    history.read(at(1000), 1, at(0));
    history.read(at(3000), 1, at(0));
    Sample during{.time = at(2000)};
    Sample after{.time = at(3000)};
    history.fill(during);
    history.fill(after);
    CHECK(during.gap == Gap::stall);
    CHECK(after.gap == std::nullopt);
}

}  // namespace
}  // namespace airglyph::testing
