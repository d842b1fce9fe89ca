#pragma once

#include <string>

#include <fmt/core.h>
#include <simdjson.h>

namespace airglyph {

/// Why simdjson would not take a line, in words for the user.
[[nodiscard]] inline std::string json_problem(simdjson::error_code error) {
    switch (error) {
    case simdjson::UTF8_ERROR:
        return "the text is not UTF-8; save the file as UTF-8";
    case simdjson::DEPTH_ERROR:
        return fmt::format("the JSON nests deeper than the limit of {} levels",
                           simdjson::DEFAULT_MAX_DEPTH);
    case simdjson::MEMALLOC:
        return "there is not enough memory to read the line";
    default:
        return fmt::format("the line is not valid JSON ({})", simdjson::error_message(error));
    }
}

}  // namespace airglyph
