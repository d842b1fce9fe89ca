#include "vr_app/activities/study/prompt_pictures.h"

#include "core/system/append_file.h"

namespace airglyph {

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
