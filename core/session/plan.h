#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/session/study.h"

namespace airglyph {

/// The order of `count` conditions for participant `number`, counted from 1, in a Williams design:
/// over `count` participants, or twice that if it is odd, each condition takes each place and
/// follows each other one equally often.
[[nodiscard]] std::vector<std::size_t> williams_order(std::size_t count, std::size_t number);

/// Lays out a participant's steps; the same ID always gets the same. A `row` above 0 stands in for
/// the number in the ID. Throws Error if the ID is unfit to name a folder, or conditions need its
/// number and that is in doubt.
[[nodiscard]] Enrolment enrol(const Study& study, const std::string& participant,
                              std::size_t row = 0);

/// The plan's conditions, as in "slow, fast".
[[nodiscard]] std::string condition_order(std::span<const Step> plan);

/// Whether two IDs differ only in letter case, leading zeros and punctuation, if at all.
[[nodiscard]] bool is_same_person(std::string_view id, std::string_view other);

/// Throws an Error that gives the rule, unless the ID is fit to name a folder on any system.
void check_participant_id(const std::string& participant);

}  // namespace airglyph
