#pragma once

#include <string>
#include <string_view>

#include "core/base/text.h"
#include "core/session/verdict.h"

namespace airglyph::cli {

/// Prints a message on standard error.
void tell(std::string_view message);

/// The heading of a table whose first sketch has this name, without a line end.
[[nodiscard]] std::string answer_heading(std::string_view first);

/// A table row, without a line end, for the sketch with this id or number, whose label is `drawn`.
[[nodiscard]] std::string answer_row(std::string_view name, std::string_view drawn,
                                     const Verdict& verdict);

}  // namespace airglyph::cli
