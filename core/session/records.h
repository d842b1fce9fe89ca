#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/session/answer_record.h"
#include "core/session/sample.h"
#include "core/session/study.h"

// The records of a session log. docs/formats.md describes each key; a change here is a change to
// a released format.
namespace airglyph {

inline constexpr int kSessionVersion = 2;

enum class Device { headset, mouse, simulated };
constexpr auto names_of(Device) {
    return std::to_array<std::string_view>({"headset", "mouse", "simulated"});
}

/// Where samples come from, and how they are taken.
struct Source {
    Device device = Device::simulated;
    std::string runtime;
    std::string runtime_version;
    std::string system;
    std::string space;
    float floor_height = 0;  ///< The y of the floor, or a guess if the space has none.
    float tip_offset = 0;    ///< Metres from a controller's aim pose forward to the pen's tip.
    double rate_hz = 0;      ///< Of the sampling grid; 0 if samples come as the device sends them.
    double lag_ms = 0;       ///< How far behind the present the grid is read.
    bool replayed = false;

    bool operator==(const Source&) const = default;
};

/// Starts a log, and each resumption of it: the device and its clock may then be others.
struct SessionHeader {
    static constexpr std::string_view kKind = "session";

    int version = kSessionVersion;
    std::string app_version;
    std::string started;  ///< ISO 8601, in UTC.
    Source source;
    std::optional<Enrolment> enrolment;  ///< In the first header of a study.
    std::string session;                 ///< The tag that all its headers share; not in version 1.
    int number = 0;                      ///< Among a participant's sessions, from 1.
    bool resumes = false;

    bool operator==(const SessionHeader&) const = default;
};

enum class StrokeEnd {
    released,
    tracking_lost,
    focus_lost,
    controller_changed,
    recentred,
    too_long,
    stopped,
};
constexpr auto names_of(StrokeEnd) {
    return std::to_array<std::string_view>({"released", "tracking_lost", "focus_lost",
                                            "controller_changed", "recentred", "too_long",
                                            "stopped"});
}

struct RecordedStroke {
    Hand hand = Hand::right;
    StrokeEnd end = StrokeEnd::released;
    std::vector<Sample> samples;

    bool operator==(const RecordedStroke&) const = default;
};

enum class AttemptStatus { confirmed, cleared, redone, interrupted, taught };
constexpr auto names_of(AttemptStatus) {
    return std::to_array<std::string_view>(
        {"confirmed", "cleared", "redone", "interrupted", "taught"});
}

using AnswerRecords = std::map<std::string, AnswerRecord>;  ///< By recogniser.

/// What an attempt was for. It repeats the header, so that it outlives damage to that.
struct TrialTask {
    std::string participant;
    std::string study;
    Step step;  ///< A trial or practice.

    bool operator==(const TrialTask&) const = default;
};

/// One go at a sketch, however it ended.
struct Attempt {
    static constexpr std::string_view kKind = "attempt";

    AttemptStatus status = AttemptStatus::confirmed;
    Time time;                        ///< When it ended.
    std::optional<std::size_t> step;  ///< In a study, its place in the plan.
    std::optional<Time> prompted;     ///< In a study, when the prompt last appeared.
    AnswerRecords answers;            ///< Only version 1 logs them here.
    std::vector<RecordedStroke> strokes;
    std::vector<RecordedStroke> undone;
    std::size_t number = 0;  ///< In its session, from 1; not in version 1.
    std::optional<TrialTask> task;
    std::vector<RecordedStroke> stray;   ///< The idle hand's, in a study of one hand.
    PerHand<std::vector<Sample>> hover;  ///< While each hand was not drawing.

    bool operator==(const Attempt&) const = default;
};

/// How a confirmed attempt was read. It comes later, so that the attempt waits for nothing.
struct AttemptAnswers {
    static constexpr std::string_view kKind = "answers";

    std::string session;
    std::size_t attempt = 0;
    AnswerRecords answers;

    bool operator==(const AttemptAnswers&) const = default;
};

enum class EventKind {
    focus_gained,
    focus_lost,
    profile,
    recentre,
    taught,
    // Of studies.
    proceed,
    rating,
    skip,
    redo,
    pause,
    resume,
    note,
};
constexpr auto names_of(EventKind) {
    return std::to_array<std::string_view>({"focus_gained", "focus_lost", "profile", "recentre",
                                            "taught", "proceed", "rating", "skip", "redo", "pause",
                                            "resume", "note"});
}

struct Event {
    static constexpr std::string_view kKind = "event";

    EventKind kind = EventKind::focus_gained;
    Time time;
    std::optional<Hand> hand;
    std::string text;                 ///< A profile's path, a label, a question's name, or a note.
    std::optional<Pose> origin;       ///< Of a recentre, the new origin in the old frame, if known.
    std::optional<std::size_t> step;  ///< In a study, the place in the plan that it concerns.
    std::optional<int> value;         ///< A rating.

    bool operator==(const Event&) const = default;
};

using Record = std::variant<SessionHeader, Attempt, Event, AttemptAnswers>;

void fields(auto& io, Is<Source> auto& source) {
    io("device", source.device);
    io.optional("runtime", source.runtime);
    io.optional("runtime_version", source.runtime_version);
    io.optional("system", source.system);
    io.optional("space", source.space);
    io("floor_height", source.floor_height);
    io("tip_offset", source.tip_offset);
    io.optional("rate_hz", source.rate_hz);
    io.optional("lag_ms", source.lag_ms);
    io.optional("replayed", source.replayed);
}

void fields(auto& io, Is<SessionHeader> auto& header) {
    io("version", header.version);
    io("app_version", header.app_version);
    io("started", header.started);
    io("source", header.source);
    io.optional("session", header.session);
    io.optional("number", header.number);
    io.optional("resumes", header.resumes);
    io.optional("enrolment", header.enrolment);
}

void fields(auto& io, Is<TrialTask> auto& task) {
    io("participant", task.participant);
    io("study", task.study);
    fields(io, task.step);
    io.require(task.step.drawing() != nullptr);
}

void fields(auto& io, Is<AttemptAnswers> auto& answers) {
    io("session", answers.session);
    io("attempt", answers.attempt);
    io("answers", answers.answers);
}

class RecordReader;
class RecordWriter;

/// An attempt's samples, and the strokes among them.
void motion_fields(RecordReader& reader, Attempt& attempt);
void motion_fields(RecordWriter& writer, const Attempt& attempt);

void fields(auto& io, Is<Attempt> auto& attempt) {
    io("status", attempt.status);
    io("time", attempt.time);
    io.optional("number", attempt.number);
    io.optional("step", attempt.step);
    io.optional("task", attempt.task);
    io.optional("prompted", attempt.prompted);
    io.optional("answers", attempt.answers);
    motion_fields(io, attempt);
}

void fields(auto& io, Is<Event> auto& event) {
    io("kind", event.kind);
    io("time", event.time);
    io.optional("hand", event.hand);
    io.optional("text", event.text);
    io.optional("origin", event.origin);
    io.optional("step", event.step);
    io.optional("value", event.value);
}

}  // namespace airglyph
