#pragma once

#include <string>
#include <vector>

namespace airglyph {

/// Results for people to read, in a terminal or on a page. The first row is the heading.
struct Table {
    std::string title;
    std::vector<std::vector<std::string>> rows;
    std::string note;

    /// In aligned columns, and safe to print.
    [[nodiscard]] std::string to_text() const;
    [[nodiscard]] std::string to_html() const;
};

}  // namespace airglyph
