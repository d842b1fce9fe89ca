#include "core/formats/csv_text.h"

namespace airglyph {

void append_csv_text(std::string& out, std::string_view text) {
    const std::size_t lead = text.find_first_not_of(" \t\r\n'");
    const bool is_formula = lead != std::string_view::npos &&
                            std::string_view{"=+-@"}.find(text[lead]) != std::string_view::npos;
    // Semicolons and tabs are quoted too, since some spreadsheets split cells there.
    const bool quoted = text.find_first_of(",;\t\"\r\n") != std::string_view::npos;
    if (quoted) out += '"';
    if (is_formula) out += '\'';
    for (const char letter : text) out.append(letter == '"' ? 2 : 1, letter);
    if (quoted) out += '"';
}

}  // namespace airglyph
