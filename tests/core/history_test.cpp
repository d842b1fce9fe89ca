#include <map>
#include <sstream>

#include "core/formats/inputs.h"
#include "core/formats/session_sketches.h"
#include "core/session/plan.h"
#include "core/session/session_log.h"
#include "tests/support/helpers.h"

namespace airglyph::testing {
namespace {

/// A log, and the bytes that each of its trials takes.
struct SmallLog {
    struct Trial {
        std::string subject;
        std::string label;
        std::size_t begin;
        std::size_t end;
    };

    std::string text;
    std::vector<Trial> trials;  // Each is a line as long as its index, plus one.

    void add_session(const std::string& participant, const std::string& tag) {
        const Study study{.prompts = {{"a"}, {"b"}, {"c"}}, .repetitions = 1};
        const Enrolment enrolment = enrol(study, participant);
        text +=
            to_log_line(SessionHeader{.started = "today", .enrolment = enrolment, .session = tag});
        for (std::size_t step = 0; step < enrolment.plan.size(); ++step) {
            const auto length = static_cast<float>(trials.size() + 1);
            const Sample start{.pen = {TrackedPose::kPositionValid, {}}};
            const Sample end{.pen = {TrackedPose::kPositionValid, {{length, 0, 0}}}};
            const std::size_t begin = text.size();
            text += to_log_line(Attempt{.step = step,
                                        .strokes = {{.samples = {start, end}}},
                                        .number = step + 1,
                                        .task = {{participant, "s", enrolment.plan[step]}}});
            trials.push_back(
                {participant, enrolment.plan[step].drawing()->label, begin, text.size() - 1});
            text += to_log_line(AttemptAnswers{tag, step + 1});
        }
    }
};

/// By their index among the log's trials.
std::map<std::size_t, Sketch> exported(const std::string& log, const Notify& notify) {
    std::map<std::size_t, Sketch> sketches;
    std::istringstream text{log};
    LineReader lines{text, "log"};
    const ReadOptions options{.view = {Frame::world}, .notify = notify};
    SessionSketches reader{options,
                           [&](Sketch& sketch, const Place&) {
                               sketches[std::lround(sketch.strokes[0][1].x) - 1] = sketch;
                           },
                           [](auto&, auto&) {}};
    REQUIRE(lines.next());
    reader.read(lines);
    reader.finish();
    return sketches;
}

/// Whether zeroing these bytes costs the trials that they touch, and no others.
bool costs_only_itself(const SmallLog& log, std::size_t begin, std::size_t end) {
    bool is_reported = false;
    const auto found =
        exported(std::string{log.text}.replace(begin, end - begin, end - begin, '\0'),
                 [&](std::string_view) { is_reported = true; });
    for (std::size_t i = 0; i < log.trials.size(); ++i) {
        const SmallLog::Trial& trial = log.trials[i];
        const bool is_intact = end <= trial.begin || begin >= trial.end;
        if (found.contains(i) != is_intact) return false;
        if (is_intact && (found.at(i).label != trial.label || found.at(i).subject != trial.subject))
            return false;
    }
    return is_reported;
}

/// Tries every `step`th start with every `step`th length.
void check_zeroed_ranges(const SmallLog& log, std::size_t step) {
    for (std::size_t begin = 0; begin < log.text.size(); ++begin) {
        for (std::size_t end = begin + 1; end <= log.text.size();
             end += end == begin + 1 ? 1 + begin % step : step) {
            if (!costs_only_itself(log, begin, end)) FAIL("bytes ", begin, " to ", end);
        }
    }
}

TEST_CASE("zeros anywhere in two joined logs cost only the trials that they touch") {
    SmallLog log;
    log.add_session("p1", "00000001");
    log.add_session("p2", "00000002");
    REQUIRE(exported(log.text, ignore_message).size() == 6);
    check_zeroed_ranges(log, 1499);
}

TEST_CASE("every range of a log's bytes can be zeroed" * doctest::test_suite("full") *
          doctest::skip()) {
    SmallLog log;
    log.add_session("p1", "00000001");
    check_zeroed_ranges(log, 1);
}

TEST_CASE("a log that was cut at any byte gives up none of the next one joined to it") {
    SmallLog first;
    first.add_session("p1", "00000001");
    SmallLog second{.trials = first.trials};
    second.add_session("p2", "00000002");
    for (std::size_t size = 1; size < first.text.size(); ++size) {
        const auto found = exported(first.text.substr(0, size) + second.text, ignore_message);
        for (std::size_t i = 0; i < second.trials.size(); ++i) {
            REQUIRE(found.contains(i) == (i >= 3 || size >= first.trials[i].end));
            if (found.contains(i)) REQUIRE(found.at(i).subject == second.trials[i].subject);
        }
    }
}

TEST_CASE("only our own ids are taken for a trial's") {
    const auto is_ours = [](const char* id) { return !trial_id({.meta = {{"id", id}}}).empty(); };
    for (const char* id : {"p07-3f9a2c1b-t004", "a-b-a1234567-p001-a12", "draw-a1234567-a7"})
        CHECK(is_ours(id));
    for (const char* id : {"", "7", "p07", "p07-t004", "550e8400-e29b-41d4-a716-a46655440000"})
        CHECK_FALSE(is_ours(id));
}

}  // namespace
}  // namespace airglyph::testing
