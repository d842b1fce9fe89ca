#include "core/json/json_text.h"

#include <cmath>

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

namespace airglyph {
namespace {

// fmt's Dragonbox is quicker than std::to_chars.
template <class Number>
void append_shortest(std::string& out, Number number) {
    std::array<char, 32> text;
    out.append(text.data(), fmt::format_to(text.data(), FMT_COMPILE("{}"), number) - text.data());
}

}  // namespace

void append_number(std::string& out, double number) {
    if (std::abs(number) < 1e15 && std::trunc(number) == number) {
        append_number(out, static_cast<std::int64_t>(number));  // Common, and quicker.
    } else {
        append_shortest(out, number);
    }
}

void append_number(std::string& out, float number) {
    append_shortest(out, number);
}

void append_json_string(std::string& out, std::string_view text) {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace airglyph
