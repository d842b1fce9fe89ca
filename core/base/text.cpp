#include "core/base/text.h"

#include <fmt/core.h>

namespace airglyph {

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string printable(std::string_view text) {
    std::string out;
    for (std::size_t i = 0; i < text.size(); ++i) {
        // U+0080 to U+009F are control characters too.
        const bool wide = text[i] == '\xC2' && i + 1 < text.size() && (text[i + 1] & 0xE0) == 0x80;
        const int code = text[wide ? ++i : i] & 0xFF;
        if (wide || code < 0x20 || code == 0x7F) {
            out += fmt::format("\\x{:02x}", code);
        } else {
            out += text[i];
        }
    }
    return out;
}

}  // namespace airglyph
