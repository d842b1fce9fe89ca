#include "core/formats/format.h"

#include <algorithm>

#include <fmt/format.h>
#include <simdjson.h>

#include "core/base/text.h"

namespace airglyph {

extern const Format kJsonLines, kPointTable, kPointsCsv, kDollarXml, kTilt, kSvg, kGltf;

namespace {

constexpr std::array kFormats{&kJsonLines, &kPointTable, &kPointsCsv, &kDollarXml,
                              &kTilt,      &kSvg,        &kGltf};

template <class Extensions>
const Format* find_format(Extensions Format::* extensions, std::string_view wanted) {
    const auto* found = std::ranges::find_if(kFormats, [&](const Format* format) {
        return !wanted.empty() && std::ranges::count(format->*extensions, wanted) > 0;
    });
    return found == kFormats.end() ? nullptr : *found;
}

const Format* find_by_start(std::string_view start) {
    const auto* found = std::ranges::find_if(kFormats, [&](const Format* format) {
        return format->sniff != nullptr && format->sniff(start);
    });
    return found == kFormats.end() ? nullptr : *found;
}

}  // namespace

std::string Input::read_whole() {
    constexpr std::size_t kLargest = std::size_t{2} << 30U;
    const std::uintmax_t size = is_regular_file(path) ? file_size(path) : 0;
    if (size > kLargest || read_up_to(kLargest, stream, place.file, start))
        fail("{} is larger than the limit of 2 GB for its format", place.text());
    return std::move(start);
}

const Format* format_by_name(const fs::path& path) {
    return find_format(&Format::extensions, lower_case(path.extension().string()));
}

const Format& sniff_format(Input& input) {
    const int first = input.stream.peek();
    if (const Format* format =
            find_by_start(std::string(first == EOF ? 0 : 1, static_cast<char>(first))))
        return *format;
    read_up_to(1024, input.stream, input.place.file, input.start);
    const Format* format = find_by_start(input.start);
    return format != nullptr ? *format : kPointTable;  // A table has no mark of its own.
}

std::unique_ptr<Exporter> make_exporter(const fs::path& path) {
    const std::string extension = path == "-"           ? ".jsonl"
                                  : path.has_filename() ? lower_case(path.extension().string())
                                                        : "/";
    const Format* format = find_format(&Format::written_extensions, extension);
    return format != nullptr ? format->write(path) : nullptr;
}

std::string written_extensions() {
    std::vector<std::string_view> all;
    for (const Format* format : kFormats) {
        std::ranges::copy_if(format->written_extensions, std::back_inserter(all),
                             [](std::string_view extension) { return extension.starts_with('.'); });
    }
    return fmt::format("{} or {}", fmt::join(all.begin(), all.end() - 1, ", "), all.back());
}

void require_utf8_names(const Sketch& sketch, const Place& place) {
    if (!simdjson::validate_utf8(sketch.label) || !simdjson::validate_utf8(sketch.subject) ||
        !std::ranges::all_of(
            sketch.meta, [](const Fact& fact) { return simdjson::validate_utf8(fact.value); })) {
        fail("{}: a name is not UTF-8; save and name the file in UTF-8", place.text());
    }
}

}  // namespace airglyph
