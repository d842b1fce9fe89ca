#include "core/system/line_reader.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/system/file.h"

namespace airglyph {

std::ifstream open_for_reading(const fs::path& path) {
    std::ifstream file{path, std::ios::binary};
    if (!file) fail_on_file("read", path);
    return file;
}

void skip_byte_order_mark(std::istream& input) {
    constexpr std::array kMark{0xEF, 0xBB, 0xBF};
    std::size_t matched = 0;
    for (; matched < kMark.size() && input.peek() == kMark[matched]; ++matched) input.ignore();
    for (; matched % kMark.size() > 0; --matched) input.unget();
}

bool read_up_to(std::size_t size, std::istream& input, std::string_view name, std::string& bytes) {
    constexpr std::size_t kPiece = std::size_t{1} << 14U;  // Most files are small.
    while (input && bytes.size() < size) {
        const std::size_t before = bytes.size();
        bytes.resize(std::min(before + kPiece, size));
        input.read(&bytes[before], static_cast<std::streamsize>(bytes.size() - before));
        bytes.resize(before + input.gcount());
    }
    if (input.bad()) fail_on_file("read", path_of(name));
    return input.peek() != EOF;
}

LineReader::LineReader(std::istream& input, std::string name)
    : input_{input}, name_{std::move(name)}, buffer_(std::size_t{1} << 14U, '\0') {}

bool LineReader::next() {
    while (read_line()) {
        line_ = line_.substr(0, line_.find_last_not_of(" \t\r") + 1);
        if (!line_.empty()) return true;
    }
    return false;
}

bool LineReader::read_line() {
    if (input_.eof()) return false;
    ++number_;
    skip_byte_order_mark(input_);  // Files joined with `cat` have them past their first line too.
    std::size_t length = 0;
    while (true) {
        input_.getline(&buffer_[length],
                       static_cast<std::streamsize>(buffer_.size() - kPadding - length));
        if (input_.bad()) fail_on_file("read", path_of(name_));
        length += input_.gcount();
        if (input_.eof() || !input_.fail()) break;
        if (buffer_.size() >= kLongestLine)
            fail("{}: the line is longer than the limit of {} MB", where().text(),
                 kLongestLine >> 20U);
        input_.clear();
        buffer_.resize(2 * buffer_.size());
    }
    line_ = {buffer_.data(), input_.eof() ? length : length - 1};
    return length > 0;
}

std::string Place::text() const {
    return line == 0 ? std::string{file} : fmt::format("{}:{}", file, line);
}

}  // namespace airglyph
