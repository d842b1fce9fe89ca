#include "cli/console.h"

#include <cstdio>

#include <fmt/format.h>

namespace airglyph::cli {
namespace {

constexpr std::string_view kColumns = "{:>6}  {:<18} {:<18} {:>5}  {:>8}  {}";

}  // namespace

void tell(std::string_view message) {
    std::fputs(fmt::format("airglyph: {}\n", printable(message)).c_str(), stderr);
}

std::string answer_heading() {
    return fmt::format(kColumns, "sketch", "labelled", "answer", "score", "distance", "notes");
}

std::string answer_row(std::size_t number, std::string_view drawn, const Verdict& verdict) {
    std::string notes = verdict.reason;
    if (verdict.label) notes = verdict.accepted ? "accepted" : "no match";
    if (verdict.approximate) notes += ", search not exhaustive";
    if (verdict.microseconds) notes += fmt::format(", {:.1f} µs", *verdict.microseconds);
    return fmt::format(kColumns, number, drawn.empty() ? "-" : printable(drawn),
                       printable(verdict.label.value_or("-")), fmt::format("{:.2f}", verdict.score),
                       verdict.distance ? fmt::format("{:.4f}", *verdict.distance) : "-", notes);
}

}  // namespace airglyph::cli
