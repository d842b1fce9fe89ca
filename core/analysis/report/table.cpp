#include "core/analysis/report/table.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/analysis/report/html.h"
#include "core/base/text.h"

namespace airglyph {
namespace {

bool is_number(std::string_view cell) {
    return cell.find_first_not_of("0123456789.,%+-<e[] ") == std::string_view::npos;
}

/// Which columns hold only numbers, and so are set flush right.
std::vector<bool> number_columns(const Table& table) {
    std::vector<bool> numbers(table.rows.front().size(), true);
    for (std::size_t r = 1; r < table.rows.size(); ++r) {
        for (std::size_t c = 0; c < numbers.size(); ++c)
            numbers[c] = numbers[c] && is_number(table.rows[r][c]);
    }
    return numbers;
}

}  // namespace

std::string Table::to_text() const {
    const std::vector<bool> numbers = number_columns(*this);
    std::vector<std::size_t> widths(numbers.size());
    for (const auto& row : rows) {
        for (std::size_t c = 0; c < row.size(); ++c)
            widths[c] = std::max(widths[c], printable(row[c]).size());
    }
    std::string text = printable(title) + '\n';
    for (const auto& row : rows) {
        for (std::size_t c = 0; c < row.size(); ++c) {
            text += numbers[c] ? fmt::format("  {:>{}}", printable(row[c]), widths[c])
                               : fmt::format("  {:<{}}", printable(row[c]), widths[c]);
        }
        text.resize(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return note.empty() ? text : text + printable(note) + '\n';
}

std::string Table::to_html() const {
    const std::vector<bool> numbers = number_columns(*this);
    std::string html =
        fmt::format("<h2>{}</h2>\n<div class=scroll><table>\n", escape_markup(title));
    for (const auto& row : rows) {
        html += "<tr>";
        for (std::size_t c = 0; c < row.size(); ++c) {
            html += fmt::format("<{0}{1}>{2}</{0}>", &row == rows.data() ? "th" : "td",
                                numbers[c] ? " class=number" : "", escape_markup(row[c]));
        }
        html += "</tr>\n";
    }
    html += "</table></div>\n";
    return note.empty() ? html : html + fmt::format("<p class=note>{}</p>\n", escape_markup(note));
}

}  // namespace airglyph
