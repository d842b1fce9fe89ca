#pragma once

#include <string>
#include <string_view>

namespace airglyph {

/// Appends `text` as a CSV cell that a spreadsheet shows as text: what it would run as a formula
/// is led by an apostrophe.
void append_csv_text(std::string& out, std::string_view text);

}  // namespace airglyph
