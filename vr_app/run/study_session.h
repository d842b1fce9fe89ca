#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/study_file.h"
#include "core/session/live_answers.h"
#include "core/session/participant_folder.h"
#include "core/system/path.h"
#include "vr_app/run/live_session.h"

namespace airglyph {

/// These are the options of `collect`, which messages name.
struct StudyOptions {
    std::string participant;
    fs::path study;
    std::optional<std::size_t> row;
    bool resume = false;
    bool new_session = false;
    fs::path out = "sessions";

    /// The facts that were given, and the answers to whichever of these were not.
    std::function<std::map<std::string, std::string>(const std::vector<FactRequest>&)> facts;
};

/// A participant's new or resumed session. Making it settles all that can be settled before anyone
/// puts the headset on. Failures throw Error.
class StudySession {
public:
    StudySession(StudyOptions options, Notify notify);

    [[nodiscard]] const Enrolment& enrolment() const { return enrolment_; }
    [[nodiscard]] bool is_finished() const { return !progress_.current(); }

    void run(const RunSetup& setup);

private:
    void go_on_as_logged(const Study& given, Enrolment logged);
    void enrol_afresh(const Study& given);
    void check_rebuilt(const SessionHistory& history) const;
    [[nodiscard]] std::optional<std::pair<Enrolment, int>> earlier_enrolment() const;
    SessionHeader log_header(StudyLog& log, const Source& source) const;

    StudyOptions options_;
    Notify notify_;
    ParticipantFolder folder_;
    int number_;
    std::optional<StudyLog> log_;  // Absent while the session does not exist.
    bool is_logged_ = false;       // Whether the log has the enrolment.
    Enrolment enrolment_;
    Progress progress_;
    std::vector<Picture> pictures_;
    std::optional<LiveTemplates> templates_;
};

}  // namespace airglyph
