#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/formats/built_in.h"
#include "core/system/path.h"

namespace airglyph {

struct StudyFile {
    struct Picture {
        fs::path path;
        std::string place;  ///< The line that names it, for messages.
    };

    Study study;
    std::map<std::string, Picture> pictures;  ///< By the name that their prompts give them.
};

/// Reads a study in TOML, as docs/studies.md describes. Throws an Error that names the line of
/// any mistake.
[[nodiscard]] StudyFile read_study_file(const fs::path& path);

/// The prompts that are sketches, as such.
[[nodiscard]] std::vector<Sketch> sketches_of(const Study& study);

/// Those, and for each that is built in, the other ways that people draw it.
[[nodiscard]] std::vector<Sketch> templates_for(const Study& study);

}  // namespace airglyph
