#include "cli/console.h"

#include <cstdio>

#include <fmt/format.h>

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

std::string answer_row(std::string_view name, std::string_view drawn, const Verdict& verdict) {
    std::string notes = verdict.reason;
    if (verdict.label) notes = verdict.accepted ? "accepted" : "no match";
    if (verdict.approximate) notes += ", search not exhaustive";
    if (verdict.microseconds) notes += fmt::format(", {:.1f} µs", *verdict.microseconds);
    return fmt::format(kColumns, first_cell(name, name), drawn.empty() ? "-" : printable(drawn),
                       printable(verdict.label.value_or("-")), fmt::format("{:.2f}", verdict.score),
                       verdict.distance ? fmt::format("{:.4f}", *verdict.distance) : "-", notes);
}

}  // namespace airglyph::cli
