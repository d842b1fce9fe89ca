#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "core/session/session_log.h"

namespace airglyph::testing {

inline std::vector<Record> read_log(
    const std::string& text, const Notify& notify = [](std::string_view) {}) {
    std::istringstream input{text};
    LineReader lines{input, "log"};
    std::vector<Record> records;
    if (lines.next()) read_session_log(lines, notify, [&](Record& r) { records.push_back(r); });
    return records;
}

template <class Kind>
std::vector<Kind> only(const std::vector<Record>& records) {
    std::vector<Kind> found;
    for (const Record& record : records) {
        if (const auto* each = std::get_if<Kind>(&record)) found.push_back(*each);
    }
    return found;
}

}  // namespace airglyph::testing
