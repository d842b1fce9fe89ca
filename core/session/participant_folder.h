#pragma once

#include <string>

#include "core/session/history.h"
#include "core/system/append_file.h"
#include "core/system/path.h"

namespace airglyph {

/// A study session's log, locked for this process, and what it says so far.
struct StudyLog {
    AppendFile file;
    SessionHistory history;
};

/// The folder that holds all of one participant's sessions, and nothing else.
/// Failures throw Error.
class ParticipantFolder {
public:
    /// Fails if the ID is unfit, or could be taken for another under `out`.
    ParticipantFolder(fs::path out, std::string participant);

    /// The number of the latest session; 0 if there is none.
    [[nodiscard]] int latest_session() const;

    [[nodiscard]] fs::path session_folder(int number) const;

    /// Fails if that session exists.
    [[nodiscard]] StudyLog create_session(int number, const Notify& notify) const;

    /// What a session's log says, with any damage told to `notify`. Fails if it is another
    /// person's.
    [[nodiscard]] SessionHistory read_session(int number, const Notify& notify) const;

    /// Readies the log to go on, with any records of it that were rescued or that only a copy has.
    [[nodiscard]] StudyLog reopen_session(int number, const Notify& notify) const;

private:
    void refuse_alike_ids() const;

    fs::path out_;
    std::string participant_;
    fs::path path_;
};

}  // namespace airglyph
