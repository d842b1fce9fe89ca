#pragma once

#include <string>
#include <string_view>

#include "core/base/text.h"
#include "core/session/log_writer.h"

namespace airglyph::cli {

/// Prints a message on standard error.
void tell(std::string_view message);

/// The heading of a table whose first sketch has this name, without a line end.
[[nodiscard]] std::string answer_heading(std::string_view first);

/// A table row, without a line end, for the sketch with this id or number, whose label is `drawn`.
[[nodiscard]] std::string answer_row(std::string_view name, std::string_view drawn,
                                     const AnswerRecord& answer);

/// Prints each saved sketch's answer at once, as a row of a table or as JSON. A study's `plan` says
/// what was asked for, and must outlive it.
[[nodiscard]] std::function<void(const SavedAttempt&)> answer_printer(
    bool as_table, std::span<const Step> plan = {});

}  // namespace airglyph::cli
