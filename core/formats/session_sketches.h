#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/formats/read_options.h"

namespace airglyph {

/// Turns session logs into sketches. Those of free drawing are passed on as they are read. A
/// study's wait for finish(), since a later record, or another log, can take a trial back.
class SessionSketches {
public:
    /// `leave_out` sees the attempts that are not wanted.
    SessionSketches(const ReadOptions& options, TakeSketch take, TakeSketch leave_out);

    /// Reads a log from the reader's current line to the end. Returns whether it held any record.
    bool read(LineReader& lines);

    void add_empty(const std::string& file);

    /// Call it when all logs of a participant have been read.
    void finish();

private:
    void pass_on(const SessionHistory& session, PastAttempt& attempt, SessionOutline& outline,
                 std::vector<Fact> design = {});
    void pass_on_study(SessionHistory& session, SessionOutline& outline);

    const ReadOptions& options_;
    TakeSketch take_;
    TakeSketch leave_out_;
    std::vector<SessionHistory> sessions_;
    std::map<std::string, SessionOutline> free_;  // By tag.
};

}  // namespace airglyph
