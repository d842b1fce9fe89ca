#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/formats/format.h"

namespace airglyph {

std::unique_ptr<Exporter> make_exporter(const fs::path& path) {
    const std::string extension = path == "-"           ? ".jsonl"
                                  : path.has_filename() ? lower_case(path.extension().string())
                                                        : "/";
    for (const Format* format : kWrittenFormats) {
        if (!extension.empty() && std::ranges::count(format->written_extensions, extension) > 0)
            return format->write(path);
    }
    return nullptr;
}

std::string written_extensions() {
    std::vector<std::string_view> all;
    for (const Format* format : kWrittenFormats) {
        for (const std::string_view extension : format->written_extensions) {
            if (extension.starts_with('.')) all.push_back(extension);
        }
    }
    return fmt::format("{} or {}", fmt::join(all.begin(), all.end() - 1, ", "), all.back());
}

}  // namespace airglyph
