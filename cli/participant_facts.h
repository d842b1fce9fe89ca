#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/session/study.h"

namespace airglyph::cli {

/// The facts about a participant: those `given` as NAME=VALUE, and at a terminal the answers to
/// whatever else is `wanted`. Throws Error if one is missing or is not among its choices.
[[nodiscard]] std::map<std::string, std::string> gather_facts(
    const std::vector<FactRequest>& wanted, const std::vector<std::string>& given);

}  // namespace airglyph::cli
