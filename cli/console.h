#pragma once

#include <string>
#include <string_view>

#include "core/recognizers/verdict.h"
#include "core/report/table.h"

namespace airglyph::cli {

/// Prints a message on standard error.
void tell(std::string_view message);

/// The heading of answer_row()s, without a line end.
[[nodiscard]] std::string answer_heading();

/// A table row for the sketch numbered `number`, whose own label is `drawn`, without a line end.
[[nodiscard]] std::string answer_row(std::size_t number, std::string_view drawn,
                                     const Verdict& verdict);

}  // namespace airglyph::cli
