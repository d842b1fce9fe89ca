#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/study/study.h"

namespace airglyph {

/// The order of `count` conditions for participant `number`, counted from 1, in a Williams design:
/// over `count` participants, or twice that if it is odd, each condition takes each place and
/// follows each other one equally often.
[[nodiscard]] std::vector<std::size_t> williams_order(std::size_t count, std::size_t number);

/// Lays out a participant's steps; the same ID always gets the same. Throws Error if the ID is
/// unfit to name a folder, or lacks the number that conditions need.
[[nodiscard]] Enrolment enrol(const Study& study, const std::string& participant);

/// Throws an Error that gives the rule, unless the ID is fit to name a folder on any system.
void check_participant_id(const std::string& participant);

}  // namespace airglyph
