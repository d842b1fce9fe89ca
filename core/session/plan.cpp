#include "core/session/plan.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/base/text.h"

namespace airglyph {
namespace {

constexpr std::string_view kDigits = "0123456789";

bool is_letter(char letter) {
    return (letter & 0x80) != 0 || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

/// The runs of letters, in lower case, and of digits, without leading zeros.
std::vector<std::string> words_of(std::string_view id) {
    std::vector<std::string> words;
    while (!id.empty()) {
        const std::size_t letters = std::ranges::find_if_not(id, is_letter) - id.begin();
        const std::size_t digits = std::min(id.find_first_not_of(kDigits), id.size());
        if (letters > 0) words.push_back(lower_case(id.substr(0, letters)));
        if (digits > 0) {
            const std::string_view number = id.substr(0, digits);
            words.emplace_back(number.substr(std::min(number.find_first_not_of('0'), digits - 1)));
        }
        id.remove_prefix(std::max({letters, digits, std::size_t{1}}));
    }
    return words;
}

/// The ID's only number, or else the only one that follows a p.
std::size_t participant_number(const std::string& participant) {
    std::vector<std::string> numbers;
    std::vector<std::string> after_p;
    std::string before;
    for (const std::string& word : words_of(participant)) {
        if (!is_letter(word.front())) numbers.push_back(word);
        if (!is_letter(word.front()) && (before == "p" || before == "participant"))
            after_p.push_back(word);
        before = word;
    }
    if (numbers.size() != 1 && after_p.size() != 1) {
        fail(
            "the order of conditions follows the participant's number, and \"{}\" has {}; "
            "use an ID such as p07, or give the number as --row",
            participant, numbers.empty() ? "none" : "several");
    }
    const std::string& number = numbers.size() == 1 ? numbers.front() : after_p.front();
    return std::stoul(number.substr(number.size() - std::min<std::size_t>(number.size(), 9)));
}

class Planner {
public:
    Planner(const Study& study, std::uint32_t seed) : study_{study}, random_{seed} {}

    std::vector<Step> lay_out(const std::vector<Condition>& conditions) {
        if (!study_.instructions.empty()) add(Message{study_.instructions});
        add_practice();
        const int blocks = study_.repetitions * static_cast<int>(conditions.size());
        for (const Condition& condition : conditions) {
            condition_ = condition.name;
            if (!condition.instruction.empty()) add(Message{condition.instruction});
            for (int repetition = 0; repetition < study_.repetitions; ++repetition) {
                ++block_;
                add_block(block_ == blocks);
            }
        }
        return plan_;
    }

private:
    void add(decltype(Step::what) what) { plan_.push_back({std::move(what), condition_, block_}); }

    /// Every label once, never starting with the one that was drawn last.
    std::vector<std::string> shuffled_labels() {
        std::vector<std::string> labels;
        labels.reserve(study_.prompts.size());
        for (const Prompt& prompt : study_.prompts) labels.push_back(prompt.label);
        do {
            random_.shuffle(labels);
        } while (labels.size() > 2 && labels.front() == last_label_);
        last_label_ = labels.back();
        return labels;
    }

    void add_practice() {
        for (int done = 0; done < study_.practice;) {
            for (const std::string& label : shuffled_labels()) {
                if (done < study_.practice) add(Practice{{label, ++done}});
            }
        }
        if (study_.practice == 0) return;
        last_label_ = plan_.back().drawing()->label;
        add(Message{"That was the practice. From now on, your sketches count."});
    }

    void add_block(bool is_last) {
        for (const std::string& label : shuffled_labels()) add(Trial{label, ++trial_});
        if (block_ % study_.questions_every == 0 || is_last) {
            for (const Question& question : study_.questions) add(Rating{question.name});
        }
        if (study_.break_every > 0 && block_ % study_.break_every == 0 && !is_last) add(Break{});
    }

    const Study& study_;
    Random random_;
    std::vector<Step> plan_;
    std::string condition_;
    std::string last_label_;
    int block_ = 0;
    int trial_ = 0;
};

}  // namespace

std::vector<std::size_t> williams_order(std::size_t count, std::size_t number) {
    const std::size_t rows = count % 2 == 0 ? count : 2 * count;
    const std::size_t row = (number + rows - 1) % rows;
    std::vector<std::size_t> order(count);
    for (std::size_t place = 0; place < count; ++place) {
        // The first row is 0, 1, n-1, 2, n-2, ...
        const std::size_t first_row = place % 2 == 1 ? (place + 1) / 2 : count - place / 2;
        order[place] = (first_row + row) % count;
    }
    if (row >= count) std::ranges::reverse(order);
    return order;
}

void check_participant_id(const std::string& participant) {
    const auto is_plain = [](char letter) {
        return is_letter(letter) || (letter >= '0' && letter <= '9');
    };
    const auto is_allowed = [&](char letter) {
        return is_plain(letter) || letter == '-' || letter == '_' || letter == '.';
    };
    if (participant.empty() || participant.size() > 64 || !is_plain(participant.front()) ||
        participant.back() == '.' || !std::ranges::all_of(participant, is_allowed)) {
        fail(
            "\"{}\" cannot be a participant ID, which names a folder: use up to 64 letters and "
            "digits, with - _ or . between them",
            participant);
    }
}

bool is_same_person(std::string_view id, std::string_view other) {
    return words_of(id) == words_of(other);
}

std::string condition_order(std::span<const Step> plan) {
    std::vector<std::string_view> names;
    for (const Step& step : plan) {
        if (!step.condition.empty() && (names.empty() || names.back() != step.condition))
            names.emplace_back(step.condition);
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

Enrolment enrol(const Study& study, const std::string& participant, std::size_t row) {
    check_participant_id(participant);
    std::vector<Condition> conditions = study.conditions;
    if (conditions.empty()) conditions.emplace_back();
    if (conditions.size() > 1) {
        std::ranges::transform(
            williams_order(conditions.size(), row > 0 ? row : participant_number(participant)),
            conditions.begin(), [&](std::size_t index) { return study.conditions[index]; });
    }
    const std::uint32_t seed = seed_from(participant);
    return {participant, seed, {}, study, Planner{study, seed}.lay_out(conditions), {}, row};
}

}  // namespace airglyph
