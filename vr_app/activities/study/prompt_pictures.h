#pragma once

#include <vector>

#include "core/formats/study_file.h"
#include "core/system/path.h"
#include "vr_app/scene/picture.h"

namespace airglyph {

/// Loads the pictures of a study's prompts, in order, from the study file's own paths.
[[nodiscard]] std::vector<Picture> load_pictures(const StudyFile& file);

/// Stores them with a session, so that it resumes without the study file, and loads them from
/// there.
void store_pictures(const Study& study, const std::vector<Picture>& pictures,
                    const fs::path& session);
[[nodiscard]] std::vector<Picture> load_pictures(const Study& study, const fs::path& session);

}  // namespace airglyph
