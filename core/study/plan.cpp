#include "core/study/plan.h"

#include <algorithm>

#include "core/error.h"
#include "core/random.h"

namespace airglyph {
namespace {

std::size_t participant_number(const std::string& participant) {
    constexpr std::string_view kDigits = "0123456789";
    const std::size_t last = participant.find_last_of(kDigits);
    if (last == std::string::npos) {
        fail(
            "the order of conditions follows the participant's number, and \"{}\" has none; "
            "use an ID such as p07",
            participant);
    }
    const std::size_t first = participant.find_last_not_of(kDigits, last) + 1;
    return std::stoul(participant.substr(std::max(first + 8, last) - 8));  // Nine digits at most.
}

class Planner {
public:
    Planner(const Study& study, std::uint32_t seed) : study_{study}, random_{seed} {}

    std::vector<Step> lay_out(const std::vector<Condition>& conditions) {
        if (!study_.instructions.empty()) add(Step::Kind::message, study_.instructions);
        add_practice();
        const int blocks = study_.repetitions * static_cast<int>(conditions.size());
        for (const Condition& condition : conditions) {
            condition_ = condition.name;
            if (!condition.instruction.empty()) add(Step::Kind::message, condition.instruction);
            for (int repetition = 0; repetition < study_.repetitions; ++repetition) {
                ++block_;
                add_block(block_ == blocks);
            }
        }
        return plan_;
    }

private:
    void add(Step::Kind kind, const std::string& text, int trial = 0) {
        plan_.push_back({kind, text, condition_, block_, trial});
    }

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
                if (done < study_.practice) add(Step::Kind::practice, label, ++done);
            }
        }
        if (study_.practice == 0) return;
        last_label_ = plan_.back().text;
        add(Step::Kind::message, "That was the practice. From now on, your sketches count.");
    }

    void add_block(bool is_last) {
        for (const std::string& label : shuffled_labels()) add(Step::Kind::trial, label, ++trial_);
        if (block_ % study_.questions_every == 0 || is_last) {
            for (const Question& question : study_.questions)
                add(Step::Kind::question, question.name);
        }
        if (study_.break_every > 0 && block_ % study_.break_every == 0 && !is_last) {
            add(Step::Kind::rest, "");
        }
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
        return (letter & 0x80) != 0 || (letter >= '0' && letter <= '9') ||
               ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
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

Enrolment enrol(const Study& study, const std::string& participant) {
    check_participant_id(participant);
    std::vector<Condition> conditions = study.conditions;
    if (conditions.empty()) conditions.emplace_back();
    if (conditions.size() > 1) {
        std::ranges::transform(williams_order(conditions.size(), participant_number(participant)),
                               conditions.begin(),
                               [&](std::size_t index) { return study.conditions[index]; });
    }
    const std::uint32_t seed = seed_from(participant);
    return {participant, seed, {}, study, Planner{study, seed}.lay_out(conditions)};
}

}  // namespace airglyph
