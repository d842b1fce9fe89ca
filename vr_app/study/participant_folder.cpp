#include "vr_app/study/participant_folder.h"

#include <algorithm>
#include <charconv>

#include "core/files/path.h"
#include "core/platform/platform.h"
#include "core/session/session_log.h"
#include "core/study/plan.h"

namespace airglyph {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view kSessionPrefix = "session-";

bool fits_a_panel(const Question& question) {
    constexpr int kWidest = Question::kWidest;
    return question.least >= -kWidest && question.least <= kWidest &&
           question.most > question.least && question.most <= question.least + kWidest;
}

}  // namespace

ParticipantFolder::ParticipantFolder(const fs::path& out, const std::string& participant)
    : path_{out / path_of(participant)} {
    check_participant_id(participant);
}

int ParticipantFolder::latest_session() const {
    int latest = 0;
    if (!fs::is_directory(path_)) return latest;
    for (const fs::directory_entry& entry : fs::directory_iterator{path_}) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with(kSessionPrefix)) continue;
        int number = 0;
        std::from_chars(name.data() + kSessionPrefix.size(), name.data() + name.size(), number);
        if (fs::is_directory(session_folder(number))) latest = std::max(latest, number);
    }
    return latest;
}

fs::path ParticipantFolder::session_folder(int number) const {
    return path_ / fmt::format("{}{:02}", kSessionPrefix, number);
}

StudyLog ParticipantFolder::create_session(int number) const {
    const fs::path folder = session_folder(number);
    std::error_code error;
    fs::create_directories(path_, error);
    if (error || !fs::create_directory(folder, error)) {
        fail("cannot make {}: {}", folder.string(),
             error ? error.message() : "another airglyph process has just made it");
    }
    platform::sync_folder(path_);
    platform::sync_folder(fs::absolute(path_).parent_path());
    return reopen_session(number, [](std::string_view) {});
}

StudyLog ParticipantFolder::reopen_session(int number, const Notify& notify) const {
    StudyLog log{AppendFile{session_folder(number) / kSessionLogName}};
    std::ifstream file = open_for_reading(log.file.path());
    LineReader lines{file, log.file.path().string()};
    if (!lines.next()) return log;

    bool ends_cleanly = true;
    const auto torn = read_session_log(lines, notify, [&](Record& record) {
        ends_cleanly = lines.line_is_complete();
        if (const auto* attempt = std::get_if<Attempt>(&record)) log.progress.apply(*attempt);
        if (const auto* event = std::get_if<Event>(&record)) log.progress.apply(*event);
        auto* header = std::get_if<SessionHeader>(&record);
        if (header == nullptr || log.enrolment) return;
        if (!header->enrolment) fail("{} is not the log of a study", lines.name());
        if (!std::ranges::all_of(header->enrolment->study.questions, fits_a_panel))
            fail("{}: a question's scale is damaged", lines.place());
        log.enrolment = std::move(header->enrolment);
        log.progress = Progress{log.enrolment->plan.size()};
    });
    if (torn) log.file.cut_to(*torn);
    if (!ends_cleanly) log.file.append("\n");  // The record is whole, and lacks only its line end.
    return log;
}

std::vector<Picture> load_pictures(const StudyFile& file) {
    std::vector<Picture> pictures;
    for (const Prompt& prompt : file.study.prompts) {
        if (prompt.picture.empty()) continue;
        const auto& [path, place] = file.pictures.at(prompt.picture);
        try {
            pictures.push_back(load_picture(path));
        } catch (const Error& error) {
            fail("{}: {}", place, error.what());
        }
    }
    return pictures;
}

void store_pictures(const Study& study, const std::vector<Picture>& pictures,
                    const fs::path& session) {
    auto picture = pictures.begin();
    for (const Prompt& prompt : study.prompts) {
        if (prompt.picture.empty()) continue;
        // It must be on the disk before the header that names it.
        fs::remove(session / prompt.picture);
        AppendFile{session / prompt.picture}.append((picture++)->to_png());
    }
}

std::vector<Picture> load_pictures(const Study& study, const fs::path& session) {
    std::vector<Picture> pictures;
    for (const Prompt& prompt : study.prompts) {
        if (!prompt.picture.empty()) pictures.push_back(load_picture(session / prompt.picture));
    }
    return pictures;
}

}  // namespace airglyph
