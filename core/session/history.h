#pragma once

#include <cstddef>
#include <list>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "core/session/progress.h"
#include "core/session/trial_id.h"
#include "core/system/line_reader.h"

namespace airglyph {

/// An attempt that has been read from a log.
struct PastAttempt {
    Attempt record;  ///< Without its strokes, and with its answers.
    Sketch sketch;   ///< What the reader made of the strokes.
    std::optional<Device> device;
    std::string file;
    std::size_t line = 0;
};

struct DamagedRecord {
    std::string file;
    std::size_t line = 0;
    std::string what;

    [[nodiscard]] std::string text() const { return Place{file, line}.text() + ": " + what; }
};

/// All that is known of one session, from its log and from any copies and rescued parts of it.
/// Damage can leave any field empty.
struct SessionHistory {
    struct Entry {
        std::variant<PastAttempt, Event> record;
        std::string run;  ///< When the process that logged it started.
        std::string key;  ///< The same in every copy of the log.
    };

    SessionName name;
    std::string file;
    std::string started;
    int number = 0;  ///< Among the participant's sessions.
    std::set<std::string> runs;
    std::optional<Enrolment> enrolment;
    bool is_study = false;
    std::list<Entry> entries;  ///< Free drawing keeps only its events here.
    std::size_t last_attempt = 0;
    std::vector<DamagedRecord> damage;
    std::size_t hidden_attempts = 0;  ///< The most that damage after the last one can have cost.

    [[nodiscard]] bool is_same_session(const SessionHistory& other) const;

    /// Takes in another log of the same session. Returns how many of its records were new.
    std::size_t merge(SessionHistory other);

    /// Works out where the study stands, and marks as redone the attempts that have been taken back
    /// or replaced, so that at most one counts for each step.
    Progress settle();

    /// Whether this session was given up, and the same study begun again in `other`.
    [[nodiscard]] bool is_restarted_by(const SessionHistory& other, const Progress& progress) const;
};

/// Merges `part` into its session, or else adds it. Returns that session if it had some of the
/// records already.
const SessionHistory* merge_into(std::vector<SessionHistory>& sessions, SessionHistory part);

/// Whether trials at the end of the plan were never reached, beyond any that damage hides.
[[nodiscard]] bool is_unfinished(const SessionHistory& session, const Progress& progress);

}  // namespace airglyph
