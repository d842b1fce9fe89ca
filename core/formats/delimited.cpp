#include "core/formats/delimited.h"

#include <algorithm>
#include <memory>

#include <csv.h>

#include "core/error.h"

namespace airglyph {
namespace {

struct Row {
    Cells cells;
    bool complete = false;
};

void add_cell(void* text, std::size_t size, void* row) {
    static_cast<Row*>(row)->cells.emplace_back(size == 0 ? "" : static_cast<const char*>(text),
                                               size);
}

void end_row(int /*ending*/, void* row) {
    static_cast<Row*>(row)->complete = true;
}

void split_on_spaces(std::string_view line, Row& row) {
    constexpr std::string_view kSpace = " \t\r\n";
    for (std::size_t start = line.find_first_not_of(kSpace); start != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(kSpace, start);
        row.cells.emplace_back(line.substr(start, end - start));
        start = line.find_first_not_of(kSpace, end);
    }
    row.complete = true;
}

}  // namespace

void split_rows(std::string_view text, char delimiter, Place first_line,
                const std::function<void(const Cells&, const Place&)>& take) {
    csv_parser parser{};
    csv_init(&parser, 0);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner{&parser, csv_free};
    csv_set_delim(&parser, delimiter);
    Row row;
    Place place = first_line;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, line_length(text));
        text.remove_prefix(line.size());
        if (delimiter == ' ') {
            split_on_spaces(line, row);
        } else {
            csv_parse(&parser, line.data(), line.size(), add_cell, end_row, &row);
            if (text.empty()) csv_parse(&parser, "\n", 1, add_cell, end_row, &row);
            if (text.empty() && !row.complete && (!row.cells.empty() || parser.entry_pos > 0)) {
                fail("{}: a quote is never closed", first_line.text());
            }
        }
        if (row.complete) {
            if (!std::ranges::all_of(row.cells, &std::string::empty)) take(row.cells, place);
            row.cells.clear();
            row.complete = false;
            first_line.line = place.line + 1;
        }
        ++place.line;
    }
}

}  // namespace airglyph
