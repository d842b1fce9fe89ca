#include "cli/console.h"

#include <cstdio>
#include <utility>

#include <fmt/format.h>

#include "core/json/record_writer.h"
#include "core/system/file.h"

namespace airglyph::cli {
namespace {

constexpr std::string_view kColumns = "{}  {:<18} {:<18} {:>5}  {:>8}  {}";

/// Numbers go flush right, and ids are given room to grow by a few digits.
std::string first_cell(std::string_view text, std::string_view name) {
    return name.find('-') == std::string_view::npos
               ? fmt::format("{:>6}", text)
               : fmt::format("{:{}}", printable(text), name.rfind('-') + 6);
}

}  // namespace

void tell(std::string_view message) {
    std::fputs(fmt::format("airglyph: {}\n", printable(message)).c_str(), stderr);
}

std::string answer_heading(std::string_view first) {
    return fmt::format(kColumns, first_cell("sketch", first), "labelled", "answer", "score",
                       "distance", "notes");
}

std::string answer_row(std::string_view name, std::string_view drawn, const AnswerRecord& answer) {
    std::string notes = answer.reason;
    if (answer.label) notes = answer.accepted ? "accepted" : "no match";
    if (answer.approximate) notes += ", search not exhaustive";
    if (answer.microseconds) notes += fmt::format(", {:.1f} µs", *answer.microseconds);
    return fmt::format(kColumns, first_cell(name, name), drawn.empty() ? "-" : printable(drawn),
                       printable(answer.label.value_or("-")), fmt::format("{:.2f}", answer.score),
                       answer.distance ? fmt::format("{:.4f}", *answer.distance) : "-", notes);
}

std::function<void(const SavedAttempt&)> answer_printer(bool as_table, std::span<const Step> plan) {
    return [as_table, plan, is_first = true](const SavedAttempt& saved) mutable {
        const Trial* trial = saved.step ? plan[*saved.step].drawing() : nullptr;
        std::string drawn = trial != nullptr ? trial->label : "";
        std::string line;
        if (as_table) {
            if (saved.step && !plan[*saved.step].is_trial()) drawn += " (practice)";
            if (std::exchange(is_first, false)) line = answer_heading(saved.id) + '\n';
            line += answer_row(saved.id, drawn, saved.answer);
        } else {
            RecordWriter writer{line = "{"};
            writer.optional("step", saved.step);
            writer.optional("prompt", drawn);
            writer("answers", saved.answers);
            if (saved.step) writer("id", saved.id);
            line += '}';
        }
        // If the reader has gone, drawing and logging go on.
        if (write_all(stdout, line + '\n')) std::fflush(stdout);
    };
}

}  // namespace airglyph::cli
