#include "core/formats/input_files.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/format.h"
#include "core/session/history_reader.h"
#include "core/session/session_log.h"

namespace airglyph {
namespace {

/// Hidden ones are editors' drafts, sync clients' old versions, and the shadows that macOS puts
/// beside copied files.
bool is_hidden(const InputFile& input) {
    return std::ranges::any_of(
        input.path.lexically_relative(path_of(input.folder)),
        [](const fs::path& part) { return part.string().starts_with('.') || is_draft(part); });
}

}  // namespace

std::vector<InputFile> list_input_files(std::span<const std::string> inputs) {
    std::vector<InputFile> files;
    for (const std::string& input : inputs) {
        const fs::path path = path_of(input);
        if (input != "-" && !fs::exists(path)) fail("{}: no such file or folder", input);
        const auto first = std::ssize(files);
        if (input == "-" || !fs::is_directory(path)) {
            files.push_back({path});
        } else {
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator{path}) {
                if (entry.is_regular_file()) files.push_back({entry.path(), input});
            }
        }
        const auto found = std::span{files}.subspan(first);
        if (found.empty()) fail("{} is an empty folder", input);
        for (InputFile& file : found) {
            const Format* format = format_by_name(file.path);
            file.is_side_file = !file.folder.empty() && (format == nullptr || is_hidden(file));
            if (!file.is_side_file && format == format_by_name(kSessionLogName) &&
                fs::is_regular_file(file.path))
                file.session = peek_session(file.path);
        }
        std::ranges::sort(found, {}, [](const InputFile& file) {
            return std::pair<bool, const fs::path&>{!file.session, file.path};
        });
    }
    return files;
}

bool is_sketch_jsonl(const fs::path& path) {
    return fs::is_regular_file(path) && lower_case(path.extension().string()) == ".jsonl" &&
           !peek_session(path);
}

void refuse_to_overwrite(const fs::path& output, std::span<const InputFile> files) {
    if (output == "-" || !fs::is_regular_file(output)) return;
    for (const InputFile& file : files) {
        std::error_code incomparable;
        const bool would_be_read = file.folder.empty() || format_by_name(file.path) != nullptr;
        if (would_be_read && (file.path == "-" ? platform::is_standard_input(output)
                                               : fs::equivalent(file.path, output, incomparable))) {
            fail("{} is one of the inputs; choose another name for the output", output.string());
        }
    }
    if (peek_session(output))
        fail("{} is a session log, and those are never overwritten", output.string());
}

}  // namespace airglyph
