#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/session/attempt_sketch.h"
#include "core/session/history.h"
#include "core/system/line_reader.h"

namespace airglyph {

/// What a session's log says besides its sketches.
struct SessionOutline {
    std::string path;
    SessionName name;
    std::optional<Enrolment> enrolment;
    Progress progress;
    std::vector<Event> events;
    std::size_t attempts_left_out = 0;
    std::vector<DamagedRecord> damage;
    bool is_abandoned = false;  ///< It was given up, and begun again.
};

/// What a table of points may not say about itself.
struct TableOptions {
    std::vector<std::string> columns;  ///< What each column holds, in place of a header.
    std::optional<double> seconds_per_unit;
    bool y_down = false;
};

struct ReadOptions {
    /// Of sessions, also take practice, and attempts that did not count.
    bool all_attempts = false;
    /// Pass every sketch on as soon as it is read, even a repeat, for a program that waits for it.
    bool at_once = false;
    SketchView view;
    TableOptions table;
    std::function<void(const SessionOutline&)> on_session = [](const SessionOutline&) {};
    Notify notify = ignore_message;
};

/// Takes a sketch, which it may move from, and where it was found.
using TakeSketch = std::function<void(Sketch&, const Place&)>;

/// Says that a file is of a general kind that we read, such as XML, but holds no sketches.
/// Within a folder, that makes it a side file.
class NotSketches : public Error {
public:
    using Error::Error;
};

}  // namespace airglyph
