#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/files/append_file.h"
#include "core/study/progress.h"
#include "core/study/study_file.h"
#include "vr_app/scene/picture.h"

namespace airglyph {

/// A study session's log, locked for this process, and what it says so far.
struct StudyLog {
    AppendFile file;
    std::optional<Enrolment> enrolment;  ///< Absent if not even the header was written.
    Progress progress;
};

/// The folder that holds all of one participant's sessions, and nothing else.
/// Failures throw Error.
class ParticipantFolder {
public:
    ParticipantFolder(const std::filesystem::path& out, const std::string& participant);

    /// The number of the latest session; 0 if there is none.
    [[nodiscard]] int latest_session() const;

    [[nodiscard]] std::filesystem::path session_folder(int number) const;

    /// Fails if that session exists.
    [[nodiscard]] StudyLog create_session(int number) const;

    /// Drops a last record that was cut short, saying so to `notify`, so that the log can go on.
    [[nodiscard]] StudyLog reopen_session(int number, const Notify& notify) const;

private:
    std::filesystem::path path_;
};

/// Loads the pictures of a study's prompts, in order, from the study file's own paths.
[[nodiscard]] std::vector<Picture> load_pictures(const StudyFile& file);

/// Stores them with a session, so that it resumes without the study file, and loads them from
/// there.
void store_pictures(const Study& study, const std::vector<Picture>& pictures,
                    const std::filesystem::path& session);
[[nodiscard]] std::vector<Picture> load_pictures(const Study& study,
                                                 const std::filesystem::path& session);

}  // namespace airglyph
