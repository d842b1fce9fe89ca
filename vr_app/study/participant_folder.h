#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/formats/study_file.h"
#include "core/session/history.h"
#include "core/system/append_file.h"
#include "vr_app/scene/picture.h"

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
    ParticipantFolder(std::filesystem::path out, std::string participant);

    /// The number of the latest session; 0 if there is none.
    [[nodiscard]] int latest_session() const;

    [[nodiscard]] std::filesystem::path session_folder(int number) const;

    /// Fails if that session exists.
    [[nodiscard]] StudyLog create_session(int number, const Notify& notify) const;

    /// What a session's log says, with any damage told to `notify`. Fails if it is another
    /// person's.
    [[nodiscard]] SessionHistory read_session(int number, const Notify& notify) const;

    /// Readies the log to go on, with any records of it that were rescued or that only a copy has.
    [[nodiscard]] StudyLog reopen_session(int number, const Notify& notify) const;

private:
    void refuse_alike_ids() const;

    std::filesystem::path out_;
    std::string participant_;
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
