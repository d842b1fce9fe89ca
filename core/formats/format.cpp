#include "core/formats/format.h"

#include <algorithm>

#include <fmt/format.h>
#include <simdjson.h>

#include "core/base/text.h"

namespace airglyph {

std::string Input::read_whole() {
    constexpr std::size_t kLargest = std::size_t{2} << 30U;
    const std::uintmax_t size = is_regular_file(path) ? file_size(path) : 0;
    if (size > kLargest || read_up_to(kLargest, stream, place.file, start))
        fail("{} is larger than the limit of 2 GB for its format", place.text());
    return std::move(start);
}

const Format* format_by_name(const fs::path& path) {
    const std::string extension = lower_case(path.extension().string());
    for (const Format* format : kReadFormats) {
        if (!extension.empty() && std::ranges::count(format->extensions, extension) > 0)
            return format;
    }
    return nullptr;
}

const Format& sniff_format(Input& input) {
    const auto find = [](std::string_view start) -> const Format* {
        for (const Format* format : kReadFormats) {
            if (format->sniff != nullptr && format->sniff(start)) return format;
        }
        return nullptr;
    };
    const int first = input.stream.peek();
    if (const Format* format = find(std::string(first == EOF ? 0 : 1, static_cast<char>(first))))
        return *format;
    read_up_to(1024, input.stream, input.place.file, input.start);
    const Format* format = find(input.start);
    return format != nullptr ? *format : kPointTable;  // A table has no mark of its own.
}

void require_utf8_names(const Sketch& sketch, const Place& place) {
    if (!simdjson::validate_utf8(sketch.label) || !simdjson::validate_utf8(sketch.subject) ||
        !std::ranges::all_of(
            sketch.meta, [](const Fact& fact) { return simdjson::validate_utf8(fact.value); })) {
        fail("{}: a name is not UTF-8; save and name the file in UTF-8", place.text());
    }
}

}  // namespace airglyph
