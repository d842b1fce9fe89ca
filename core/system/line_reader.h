#pragma once

#include <cstddef>
#include <fstream>
#include <istream>
#include <string>
#include <string_view>

#include "core/system/path.h"

namespace airglyph {

/// Opens a file for reading, or throws an Error that says why not.
[[nodiscard]] std::ifstream open_for_reading(const fs::path& path);

void skip_byte_order_mark(std::istream& input);

/// Appends from `input` until `bytes` has this size. Returns whether there is more.
bool read_up_to(std::size_t size, std::istream& input, std::string_view name, std::string& bytes);

/// A line of a file; line 0 stands for the file as a whole.
struct Place {
    std::string_view file;
    std::size_t line = 0;

    /// "file:line", to start a message with.
    [[nodiscard]] std::string text() const;
};

/// Steps through the lines of UTF-8 text that are not blank, in level memory.
class LineReader {
public:
    static constexpr std::size_t kLongestLine = std::size_t{256} << 20U;

    /// This many bytes past a line's end may be read, as simdjson needs.
    static constexpr std::size_t kPadding = 64;

    LineReader(std::istream& input, std::string name);

    /// Moves to the next line; false at the end. Throws Error if it is unreadable or too long.
    [[nodiscard]] bool next();

    /// The line, without the white space at its end.
    [[nodiscard]] std::string_view line() const { return line_; }

    /// False if the input ended before the line did.
    [[nodiscard]] bool line_is_complete() const { return !input_.eof(); }

    [[nodiscard]] const std::string& name() const { return name_; }

    [[nodiscard]] Place where() const { return {name_, number_}; }

private:
    bool read_line();

    std::istream& input_;
    std::string name_;
    std::string buffer_;
    std::string_view line_;
    std::size_t number_ = 0;
};

}  // namespace airglyph
