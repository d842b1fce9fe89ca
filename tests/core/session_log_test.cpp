#include "core/session/attempt_sketch.h"
#include "tests/support/helpers.h"
#include "tests/support/read_log.h"

namespace airglyph::testing {
namespace {

Sample sample_at(Time time, glm::vec3 position) {
    return {.time = time,
            .trigger = 0.7F,
            .pen = {TrackedPose::kTracked, {position, {0.5F, -0.5F, 0.5F, 0.5F}}},
            .head = {TrackedPose::kValid, {{0, 1.6F, 0}}},
            .velocity = glm::vec3{0.1F, 0, -3}};
}

std::vector<Record> example_records() {
    const Time late{Duration{(std::int64_t{1} << 60U) + 1}};  // More than a double can hold.
    const RecordedStroke stroke{Hand::left,
                                StrokeEnd::tracking_lost,
                                {sample_at(late, {0.1F, 1.3F, -0.5F}),
                                 {.time = late + 1ns, .predicted = true, .gap = Gap::untracked}}};
    return {
        SessionHeader{.app_version = "1",
                      .started = "2027-01-01T00:00:00Z",
                      .source = {.device = Device::headset, .runtime = "\"R\"", .rate_hz = 120}},
        Event{EventKind::recentre, Time{5ns}, std::nullopt, "", Pose{{1, 2, 3}}},
        Attempt{.answers = {{"a", {.label = "cat", .accepted = true, .distance = 0.1}},
                            {"b", {.reason = "why"}}},
                .strokes = {stroke},
                .undone = {{Hand::right, StrokeEnd::released, {sample_at(Time{2s}, {})}}},
                .stray = {{Hand::right, StrokeEnd::released, {sample_at(Time{4s}, {})}}},
                .hover = {{sample_at(Time{1s}, {})},
                          {sample_at(Time{3s}, {}), sample_at(Time{5s}, {})}}}};
}

std::string text_of(const std::vector<Record>& records) {
    std::string text;
    for (const Record& record : records) text += to_log_line(record);
    return text;
}

TEST_CASE("records come back from the log exactly") {
    CHECK(read_log(text_of(example_records())) == example_records());
}

TEST_CASE("a wrong value is damage that names its key, and a newer format is an error") {
    const std::string header = to_log_line(SessionHeader{});
    CHECK_CONTAINS(error_of([&] {
                       read_log(header + R"({"record":"event","kind":"profile"})"
                                         "\n");
                   }),
                   "log:2: \"time\"");
    CHECK_CONTAINS(error_of([] { read_log(to_log_line(SessionHeader{.version = 99})); }),
                   "update airglyph");
}

TEST_CASE("strokes that do not fit their track are damage") {
    for (const char* motion :
         {R"("strokes":[{"hand":"left","end":"released","count":2}],"left":{"time":[1]})",
          R"("strokes":[],"left":{"time":[1],"gap":[9]})",
          R"("strokes":[],"left":{"time":[1,9223372036854775807]})"}) {
        const std::string line =
            fmt::format(R"({{"record":"attempt","status":"cleared","time":1,{}}})", motion);
        CHECK_CONTAINS(error_of([&] { read_log(line + '\n'); }), "track");
    }
}

TEST_CASE("a sketch leaves gaps out, and is timed from its first sample") {
    Sample garbage = sample_at(Time{8s}, {0, 0, 0});
    garbage.gap = Gap::jump;
    const std::vector<RecordedStroke> strokes{
        {.samples = {sample_at(Time{7s}, {0, 1, -0.5F}), garbage,
                     sample_at(Time{9s}, {0.5F, 1, -0.5F})}}};

    CHECK(to_sketch(strokes).strokes == std::vector<Stroke>{{{-0.25, 0, 0, 0}, {0.25, 0, 0, 2}}});
    CHECK(count_gaps(strokes) == 1);
}

}  // namespace
}  // namespace airglyph::testing
