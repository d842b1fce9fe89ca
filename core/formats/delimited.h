#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/system/line_reader.h"

struct csv_parser;  // NOLINT(readability-identifier-naming): libcsv's.

namespace airglyph {

using Cells = std::vector<std::string>;

/// The length of the first line with its end, which may be that of any system.
[[nodiscard]] constexpr std::size_t line_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && text[length] != '\n' && text[length] != '\r') ++length;
    return length + (length == text.size() ? 0 : text.substr(length).starts_with("\r\n") ? 2 : 1);
}

/// Splits text into rows of cells, and passes on those that are not blank, with the line that each
/// ends on. A space as `delimiter` stands for any run of white space.
class RowSplitter {
public:
    using TakeRow = std::function<void(const Cells&, const Place&)>;

    static constexpr std::size_t kLongestRow = std::size_t{1} << 20U;

    RowSplitter(char delimiter, Place first_line, TakeRow take);
    ~RowSplitter();

    /// Takes whole lines. Throws Error for a row that is too long.
    void add(std::string_view text);

    /// Throws Error for a quote that is never closed.
    void finish() const;

private:
    void add_line(std::string_view line);
    void parse(std::string_view text);
    [[nodiscard]] bool is_within_row() const;

    std::unique_ptr<csv_parser> parser_;
    char delimiter_;
    TakeRow take_;
    Place row_start_;
    Place place_;
    Cells cells_;
    std::size_t row_size_ = 0;
    bool is_complete_ = false;
};

/// The same for one row.
[[nodiscard]] Cells split_row(std::string_view text, char delimiter, const Place& place);

}  // namespace airglyph
