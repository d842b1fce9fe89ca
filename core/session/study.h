#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <glm/vec3.hpp>

#include "core/base/schema.h"

// A study, and one participant's way through it. A session's header holds both, so that it can be
// resumed and understood without the study file.
namespace airglyph {

/// Something to draw. With neither strokes nor picture, the participant sees only the label.
struct Prompt {
    std::string label;
    std::vector<std::vector<glm::vec3>> strokes;
    std::string picture;  ///< A file name in the session's folder.

    bool operator==(const Prompt&) const = default;
};

struct Condition {
    std::string name;
    std::string instruction;

    bool operator==(const Condition&) const = default;
};

/// Answered with a whole number from `least` to `most`.
struct Question {
    struct Range {
        int from;
        int to;

        [[nodiscard]] bool holds(int value) const { return value >= from && value <= to; }
    };

    // A panel has room for no more.
    static constexpr Range kLeast{-20, 20};
    [[nodiscard]] Range most_allowed() const { return {least + 1, least + 20}; }

    std::string name;
    std::string text;
    int least = 1;
    int most = 7;
    std::string least_means;
    std::string most_means;

    bool operator==(const Question&) const = default;
};

/// Something that the experimenter enters about the participant.
struct FactRequest {
    std::string name;
    std::vector<std::string> choices;  ///< Any answer will do if there are none.

    bool operator==(const FactRequest&) const = default;
};

struct Study {
    std::string title;
    std::string instructions;
    std::vector<Prompt> prompts;
    int repetitions = 10;  ///< Blocks in each condition; a block has every prompt once.
    int practice = 0;      ///< Trials.
    int break_every = 0;   ///< Blocks; 0 for never.
    int break_seconds = 30;
    int questions_every = 1;  ///< Blocks.
    bool show_answer = false;
    std::vector<Condition> conditions;
    std::vector<Question> questions;
    std::vector<FactRequest> facts;
    bool both_hands = false;

    bool operator==(const Study&) const = default;
};

// The kinds of step. Each has a StepView too, which the participant meets.

struct Trial {
    static constexpr std::string_view kKind = "trial";

    std::string label;
    int number = 0;  ///< From 1, counting practice apart.

    bool operator==(const Trial&) const = default;
};

struct Practice : Trial {
    static constexpr std::string_view kKind = "practice";
};

struct Message {
    static constexpr std::string_view kKind = "message";

    std::string text;

    bool operator==(const Message&) const = default;
};

struct Break {
    static constexpr std::string_view kKind = "break";

    bool operator==(const Break&) const = default;
};

struct Rating {
    static constexpr std::string_view kKind = "question";

    std::string question;  ///< Its name.

    bool operator==(const Rating&) const = default;
};

struct Step {
    std::variant<Trial, Practice, Message, Break, Rating> what;
    std::string condition;
    int block = 0;  ///< From 1; 0 before the first.

    [[nodiscard]] bool is_trial() const { return std::holds_alternative<Trial>(what); }

    /// Null unless it is a trial or practice.
    [[nodiscard]] const Trial* drawing() const {
        return is_trial() ? std::get_if<Trial>(&what) : std::get_if<Practice>(&what);
    }

    bool operator==(const Step&) const = default;
};

/// More than any study's plan has.
inline constexpr std::size_t kMostSteps = 1'000'000;

struct Enrolment {
    std::string participant;
    std::uint32_t seed = 0;
    std::map<std::string, std::string> facts;
    Study study;
    std::vector<Step> plan;
    std::string study_name;  ///< Not in version 1.
    std::size_t row = 0;     ///< Of the Williams design, if the experimenter gave it.

    bool operator==(const Enrolment&) const = default;
};

void fields(auto& io, Is<Prompt> auto& prompt) {
    io("label", prompt.label);
    io.optional("strokes", prompt.strokes);
    io.optional("picture", prompt.picture);
}

void fields(auto& io, Is<Condition> auto& condition) {
    io("name", condition.name);
    io("instruction", condition.instruction);
}

void fields(auto& io, Is<Question> auto& question) {
    io("name", question.name);
    io("text", question.text);
    io("least", question.least);
    io("most", question.most);
    io.require(Question::kLeast.holds(question.least) &&
               question.most_allowed().holds(question.most));
    io.optional("least_means", question.least_means);
    io.optional("most_means", question.most_means);
}

void fields(auto& io, Is<FactRequest> auto& fact) {
    io("name", fact.name);
    io.optional("choices", fact.choices);
}

void fields(auto& io, Is<Study> auto& study) {
    io.optional("title", study.title);
    io.optional("instructions", study.instructions);
    io("prompts", study.prompts);
    io("repetitions", study.repetitions);
    io("practice", study.practice);
    io("break_every", study.break_every);
    io("break_seconds", study.break_seconds);
    io("questions_every", study.questions_every);
    io("show_answer", study.show_answer);
    io.optional("both_hands", study.both_hands);
    io.optional("conditions", study.conditions);
    io.optional("questions", study.questions);
    io.optional("facts", study.facts);
}

void fields(auto& io, Is<Trial> auto& trial) {
    io.optional("text", trial.label);
}

void fields(auto& io, Is<Message> auto& message) {
    io.optional("text", message.text);
}

void fields(auto& /*io*/, Is<Break> auto& /*rest*/) {}

void fields(auto& io, Is<Rating> auto& rating) {
    io.optional("text", rating.question);
}

void fields(auto& io, Is<Step> auto& step) {
    kind_and_fields(io, "kind", step.what);
    io.optional("condition", step.condition);
    io.optional("block", step.block);
    std::visit(
        [&](auto& what) {
            if constexpr (requires { what.number; }) io.optional("trial", what.number);
        },
        step.what);
}

void fields(auto& io, Is<Enrolment> auto& enrolment) {
    io("participant", enrolment.participant);
    io("seed", enrolment.seed);
    io.optional("facts", enrolment.facts);
    io.optional("study_name", enrolment.study_name);
    io.optional("row", enrolment.row);
    io("study", enrolment.study);
    io("plan", enrolment.plan);
}

}  // namespace airglyph
