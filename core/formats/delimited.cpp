#include "core/formats/delimited.h"

#include <algorithm>
#include <utility>

#include <csv.h>

#include "core/base/error.h"

namespace airglyph {
namespace {

void split_on_spaces(std::string_view line, Cells& cells) {
    constexpr std::string_view kSpace = " \t\r\n";
    for (std::size_t start = line.find_first_not_of(kSpace); start != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(kSpace, start);
        cells.emplace_back(line.substr(start, end - start));
        start = line.find_first_not_of(kSpace, end);
    }
}

}  // namespace

RowSplitter::RowSplitter(char delimiter, Place first_line, TakeRow take)
    : parser_{std::make_unique<csv_parser>()},
      delimiter_{delimiter},
      take_{std::move(take)},
      row_start_{first_line},
      place_{first_line} {
    csv_init(parser_.get(), 0);
    csv_set_delim(parser_.get(), delimiter);
}

RowSplitter::~RowSplitter() {
    csv_free(parser_.get());
}

void RowSplitter::add(std::string_view text) {
    for (; !text.empty(); ++place_.line) {
        const std::string_view line = text.substr(0, line_length(text));
        text.remove_prefix(line.size());
        add_line(line);
    }
}

void RowSplitter::add_line(std::string_view line) {
    row_size_ += line.size();
    if (row_size_ > kLongestRow) {
        fail("{}: the row is longer than the limit of 1 MB, or a quote is never closed",
             row_start_.text());
    }
    if (delimiter_ == ' ') {
        split_on_spaces(line, cells_);
        is_complete_ = true;
    } else {
        parse(line);
        if (!line.ends_with('\n') && !line.ends_with('\r')) parse("\n");
    }
    if (!is_complete_ && is_within_row()) return;
    if (!std::ranges::all_of(cells_, &std::string::empty)) take_(cells_, place_);
    cells_.clear();
    is_complete_ = false;
    row_size_ = 0;
    row_start_.line = place_.line + 1;
}

void RowSplitter::parse(std::string_view text) {
    csv_parse(
        parser_.get(), text.data(), text.size(),
        [](void* cell, std::size_t size, void* self) {
            static_cast<RowSplitter*>(self)->cells_.emplace_back(
                size == 0 ? "" : static_cast<const char*>(cell), size);
        },
        [](int /*ending*/, void* self) { static_cast<RowSplitter*>(self)->is_complete_ = true; },
        this);
}

bool RowSplitter::is_within_row() const {
    return !cells_.empty() || parser_->entry_pos > 0;
}

void RowSplitter::finish() const {
    if (is_within_row()) fail("{}: a quote is never closed", row_start_.text());
}

Cells split_row(std::string_view text, char delimiter, const Place& place) {
    Cells cells;
    RowSplitter splitter{delimiter, place, [&](const Cells& row, const Place&) { cells = row; }};
    splitter.add(text);
    splitter.finish();
    return cells;
}

}  // namespace airglyph
