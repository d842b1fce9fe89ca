#pragma once

#include <vector>

#include "core/session/study.h"
#include "core/sketch/sketch.h"

namespace airglyph {

/// The outlines of the ten sketch types, one each, in the order that the app shows them.
[[nodiscard]] std::vector<Sketch> built_in_sketches();

/// The outlines, then other ways that people draw them, then the mirror images of those that have
/// a left and a right.
[[nodiscard]] std::vector<Sketch> built_in_templates();

[[nodiscard]] Prompt prompt_of(const Sketch& sketch);

/// The ten sketch types, ten times each.
[[nodiscard]] Study default_study();

/// What exports call the study: its title, or else its file's name. Version 1 did not log that.
[[nodiscard]] std::string study_name(const Enrolment& enrolment);

}  // namespace airglyph
