#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/session/study.h"
#include "core/sketch/sketch.h"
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

/// The ten sketch types, ten times each.
[[nodiscard]] Study default_study();

/// Reads a study in TOML, as docs/studies.md describes. Throws an Error that names the line of
/// any mistake.
[[nodiscard]] StudyFile read_study_file(const fs::path& path);

/// What exports call the study: its title, or else its file's name. Version 1 did not log that.
[[nodiscard]] std::string study_name(const Enrolment& enrolment);

/// The prompts that are sketches, as such.
[[nodiscard]] std::vector<Sketch> sketches_of(const Study& study);

/// Those, and for each that is built in, the other ways that people draw it.
[[nodiscard]] std::vector<Sketch> templates_for(const Study& study);

}  // namespace airglyph
