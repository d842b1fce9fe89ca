#include "cli/participant_facts.h"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "cli/command.h"
#include "cli/console.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/system/platform.h"

namespace airglyph::cli {
namespace {

/// The answer as the study spells it, if it is one that the study allows.
std::optional<std::string> accept(const FactRequest& fact, std::string_view answer) {
    if (fact.choices.empty() && !answer.empty()) return std::string{answer};
    const auto choice = std::ranges::find(fact.choices, lower_case(answer), lower_case);
    return choice == fact.choices.end() ? std::nullopt : std::optional{*choice};
}

std::string options_of(const FactRequest& fact) {
    return fact.choices.empty() ? "VALUE" : fmt::format("{}", fmt::join(fact.choices, "|"));
}

std::string ask(const FactRequest& fact) {
    const std::string prompt = printable(
        fact.choices.empty() ? fact.name : fmt::format("{} ({})", fact.name, options_of(fact)));
    while (const auto line = platform::ask(prompt + ": ")) {
        if (const auto answer = accept(fact, trimmed(*line))) return *answer;
    }
    fail("the study needs a fact about the participant; add --fact {}={}", fact.name,
         options_of(fact));
}

}  // namespace

std::map<std::string, std::string> gather_facts(const std::vector<FactRequest>& wanted,
                                                const std::vector<std::string>& given) {
    std::map<std::string, std::string> facts;
    for (const std::string& pair : given) {
        const std::size_t equals = pair.find('=');
        if (equals == 0 || equals == std::string::npos) fail_usage("--fact takes NAME=VALUE");
        facts[pair.substr(0, equals)] = trimmed(std::string_view{pair}.substr(equals + 1));
    }
    for (const FactRequest& fact : wanted) {
        const auto answer = facts.contains(fact.name) ? accept(fact, facts[fact.name]) : ask(fact);
        if (!answer)
            fail("\"{}\" will not do; give --fact {}={}", facts[fact.name], fact.name,
                 options_of(fact));
        facts[fact.name] = *answer;
    }
    return facts;
}

}  // namespace airglyph::cli
