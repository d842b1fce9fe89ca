#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "core/session/session_log.h"

namespace airglyph::testing {

/// Fails on damage.
inline std::vector<Record> read_log(const std::string& text) {
    std::istringstream input{text};
    std::vector<Record> records;
    for (LineReader lines{input, "log"}; lines.next();) {
        parse_log_line(lines, [&](LogItem& item, std::size_t) {
            if (const auto* damage = std::get_if<Damage>(&item))
                fail("{}: {}", lines.where().text(), damage->cause);
            records.push_back(std::get<Record>(item));
        });
    }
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
