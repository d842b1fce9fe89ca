#include "core/session/participant_folder.h"

#include <algorithm>
#include <utility>

#include "core/session/history_reader.h"
#include "core/session/plan.h"
#include "core/session/session_folder.h"
#include "core/session/session_log.h"
#include "core/system/platform.h"

namespace airglyph {

namespace {

/// The sessions in a log, with each one's parts merged.
std::vector<SessionHistory> read_log(const fs::path& path) {
    std::ifstream file = open_for_reading(path);
    LineReader lines{file, path.string()};
    std::vector<SessionHistory> sessions;
    if (!lines.next()) return sessions;
    for (SessionHistory& part : read_histories(lines)) merge_into(sessions, std::move(part));
    return sessions;
}

/// A log's records, under headers that make them part of the session with this tag.
std::string records_as_part_of(const std::string& tag, const fs::path& path) {
    std::ifstream file = open_for_reading(path);
    std::string text;
    for (LineReader lines{file, path.string()}; lines.next();) {
        parse_log_line(lines, [&](LogItem& item, std::size_t) {
            auto* record = std::get_if<Record>(&item);
            if (record == nullptr) return;
            if (auto* header = std::get_if<SessionHeader>(record)) {
                header->version = kSessionVersion;
                header->session = tag;
                header->resumes = !text.empty() && (header->resumes || !header->enrolment);
            }
            text += to_log_line(*record);
        });
    }
    return text;
}

/// Whose log this is, if it can be read: one that cannot must not stop another person's session.
std::string participant_of(const fs::path& log) try {
    return peek_session(log).value().participant;
} catch (const Error&) {
    return {};
}

bool lacks_line_end(const fs::path& path) {
    std::ifstream file = open_for_reading(path);
    return file.seekg(-1, std::ios::end) && file.peek() != '\n';
}

}  // namespace

ParticipantFolder::ParticipantFolder(fs::path out, std::string participant)
    : out_{std::move(out)},
      participant_{std::move(participant)},
      path_{out_ / path_of(participant_)} {
    check_participant_id(participant_);
    refuse_alike_ids();
}

void ParticipantFolder::refuse_alike_ids() const {
    std::optional<fs::path> alike;
    for (const fs::path& log : find_logs(out_)) {
        // By the name as it is listed, since a file system may ignore letter case.
        const std::string folder = log.lexically_relative(out_).begin()->string();
        if (folder == participant_) return;
        if (is_same_person(folder, participant_) ||
            is_same_person(participant_of(log), participant_))
            alike = log;
    }
    if (!alike) return;
    const std::string logged = participant_of(*alike);
    fail(
        "{} would pass for {}, who has a session in {}. For the same person, use that ID and a "
        "folder of that name; for another, an ID that differs in more than letter case, zeros and "
        "punctuation.",
        participant_, logged.empty() ? alike->lexically_relative(out_).begin()->string() : logged,
        alike->parent_path().string());
}

int ParticipantFolder::latest_session() const {
    int latest = 0;
    if (!fs::is_directory(path_)) return latest;
    for (const fs::directory_entry& entry : fs::directory_iterator{path_}) {
        const int number = session_number(entry.path());
        if (fs::is_directory(session_folder(number))) latest = std::max(latest, number);
    }
    return latest;
}

fs::path ParticipantFolder::session_folder(int number) const {
    return path_ / fmt::format("session-{:02}", number);
}

StudyLog ParticipantFolder::create_session(int number, const Notify& notify) const {
    const fs::path folder = session_folder(number);
    std::error_code error;
    fs::create_directories(path_, error);
    if (error || !fs::create_directory(folder, error)) {
        fail("cannot make {}: {}", folder.string(),
             error ? error.message() : "another airglyph process has just made it");
    }
    platform::sync_folder(path_);
    platform::sync_folder(fs::absolute(path_).parent_path());
    StudyLog log{AppendFile{folder / kSessionLogName, notify}};
    if (!log.file.contents().empty()) fail("another airglyph process has just begun this session");
    return log;
}

SessionHistory ParticipantFolder::read_session(int number, const Notify& notify) const {
    const fs::path path = session_folder(number) / kSessionLogName;
    std::vector<SessionHistory> sessions =
        fs::exists(path) ? read_log(path) : std::vector<SessionHistory>{};
    if (sessions.empty()) {
        notify(fmt::format("{}: the log is empty", path.string()));
        return {};
    }
    if (sessions.size() > 1) fail("{} holds more than one session", path.string());
    SessionHistory& session = sessions.front();
    for (const DamagedRecord& each : session.damage) notify(each.text());
    if (!session.is_study && !session.started.empty() && session.damage.empty())
        fail("{} is not the log of a study", path.string());
    if (!session.name.participant.empty() && session.name.participant != participant_) {
        fail(
            "{} is a session of {}, not of {}. Renaming a folder does not change whose it is; name "
            "it {} again",
            path.string(), session.name.participant, participant_, session.name.participant);
    }
    return std::move(session);
}

StudyLog ParticipantFolder::reopen_session(int number, const Notify& notify) const {
    StudyLog log{AppendFile{session_folder(number) / kSessionLogName, notify},
                 read_session(number, notify)};
    if (lacks_line_end(log.file.path())) log.file.append("\n");

    std::vector<fs::path> others = find_rescued_logs();
    std::ranges::copy(find_logs(out_), std::back_inserter(others));
    for (const fs::path& other : others) {
        if (other == log.file.path() || participant_of(other) != participant_) continue;
        std::vector<SessionHistory> parts = read_log(other);
        if (parts.size() != 1 || !log.history.is_same_session(parts.front())) continue;
        const bool brings_plan = !log.history.enrolment && parts.front().enrolment;
        if (log.history.merge(std::move(parts.front())) == 0 && !brings_plan) continue;
        log.file.append(records_as_part_of(log.history.name.tag, other));
        notify(fmt::format("the log now has the records of {} too, so that can be deleted",
                           other.string()));
    }
    return log;
}

}  // namespace airglyph
