#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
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
    static constexpr int kWidest = 20;  ///< From `least` to `most`, and from zero to `least`.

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

    bool operator==(const Study&) const = default;
};

struct Step {
    enum class Kind { trial, practice, message, rest, question };

    Kind kind = Kind::trial;
    std::string text;  ///< A prompt's label, a message, or a question's name.
    std::string condition;
    int block = 0;  ///< From 1; 0 before the first.
    int trial = 0;  ///< From 1, counting practice apart; 0 for other kinds.

    [[nodiscard]] bool is_drawn() const { return kind == Kind::trial || kind == Kind::practice; }
    bool operator==(const Step&) const = default;
};

constexpr auto names_of(Step::Kind) {
    return std::to_array<std::string_view>({"trial", "practice", "message", "break", "question"});
}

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

template <class Io>
void fields(Io& io, Fields<Io, Prompt> prompt) {
    io("label", prompt.label);
    io.optional("strokes", prompt.strokes);
    io.optional("picture", prompt.picture);
}

template <class Io>
void fields(Io& io, Fields<Io, Condition> condition) {
    io("name", condition.name);
    io("instruction", condition.instruction);
}

template <class Io>
void fields(Io& io, Fields<Io, Question> question) {
    io("name", question.name);
    io("text", question.text);
    io("least", question.least);
    io("most", question.most);
    io.optional("least_means", question.least_means);
    io.optional("most_means", question.most_means);
}

template <class Io>
void fields(Io& io, Fields<Io, FactRequest> fact) {
    io("name", fact.name);
    io.optional("choices", fact.choices);
}

template <class Io>
void fields(Io& io, Fields<Io, Study> study) {
    io.optional("title", study.title);
    io.optional("instructions", study.instructions);
    io("prompts", study.prompts);
    io("repetitions", study.repetitions);
    io("practice", study.practice);
    io("break_every", study.break_every);
    io("break_seconds", study.break_seconds);
    io("questions_every", study.questions_every);
    io("show_answer", study.show_answer);
    io.optional("conditions", study.conditions);
    io.optional("questions", study.questions);
    io.optional("facts", study.facts);
}

template <class Io>
void fields(Io& io, Fields<Io, Step> step) {
    io("kind", step.kind);
    io.optional("text", step.text);
    io.optional("condition", step.condition);
    io.optional("block", step.block);
    io.optional("trial", step.trial);
}

template <class Io>
void fields(Io& io, Fields<Io, Enrolment> enrolment) {
    io("participant", enrolment.participant);
    io("seed", enrolment.seed);
    io.optional("facts", enrolment.facts);
    io.optional("study_name", enrolment.study_name);
    io.optional("row", enrolment.row);
    io("study", enrolment.study);
    io("plan", enrolment.plan);
}

}  // namespace airglyph
