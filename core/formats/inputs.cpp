#include "core/formats/inputs.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <set>

#include <simdjson.h>

#include "core/base/text.h"
#include "core/formats/dollar_xml.h"
#include "core/formats/features_csv.h"
#include "core/formats/point_table.h"
#include "core/formats/repeats.h"
#include "core/formats/session_sketches.h"
#include "core/formats/sketch_jsonl.h"
#include "core/formats/tilt.h"
#include "core/session/history_reader.h"
#include "core/session/session_log.h"
#include "core/system/draft.h"
#include "core/system/file.h"
#include "core/system/path.h"

namespace airglyph {
namespace {

namespace fs = std::filesystem;

enum class Format { json_lines, xml, table, tilt };

std::optional<Format> format_by_name(const fs::path& path) {
    static const std::map<std::string, Format> formats{
        {".jsonl", Format::json_lines}, {".ndjson", Format::json_lines}, {".xml", Format::xml},
        {".csv", Format::table},        {".tsv", Format::table},         {".txt", Format::table},
        {".tilt", Format::tilt}};
    const auto found = formats.find(lower_case(path.extension().string()));
    return found == formats.end() ? std::nullopt : std::optional{found->second};
}

std::string start_of(const fs::path& path) {
    std::string start(64, '\0');
    std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
    return start;
}

/// Hidden ones are editors' drafts, sync clients' old versions, and the shadows that macOS puts
/// beside copied files.
bool is_hidden(const InputFile& input) {
    return std::ranges::any_of(
        input.path.lexically_relative(path_of(input.folder)),
        [](const fs::path& part) { return part.string().starts_with('.') || is_draft(part); });
}

/// For the formats that cannot be read piece by piece.
void read_rest(std::istream& input, const Place& place, const fs::path& path, std::string& bytes) {
    constexpr std::size_t kLargest = std::size_t{2} << 30U;
    const std::uintmax_t size = fs::is_regular_file(path) ? fs::file_size(path) : 0;
    if (size > kLargest || read_up_to(kLargest, input, place.file, bytes))
        fail("{} is larger than the limit of 2 GB for its format", place.text());
}

/// XML and the names of files may hold any bytes.
void require_utf8(const Sketch& sketch, const Place& place) {
    const auto check = [&](const std::string& text) {
        if (!simdjson::validate_utf8(text))
            fail("{}: a name is not UTF-8; save and name the file in UTF-8", place.text());
    };
    check(sketch.label);
    check(sketch.subject);
    for (const Fact& fact : sketch.meta) check(fact.value);
}

class Reader {
public:
    Reader(const ReadOptions& options, const TakeSketch& take, std::size_t files)
        : options_{options}, take_{take}, repeats_{files} {
        // What holds for one file of a folder usually holds for thousands.
        options_.notify = [this, notify = options.notify](std::string_view message) {
            if (said_.emplace(message).second) notify(message);
        };
    }

    /// Returns false for a side file.
    bool read(const InputFile& input) {
        const bool piped = input.path == "-";
        const std::string name = piped ? "standard input" : input.path.string();
        std::optional<Format> format = format_by_name(input.path);
        if (!input.folder.empty() && (!format || is_hidden(input))) return false;

        ++file_;
        std::ifstream file = piped ? std::ifstream{} : open_for_reading(input.path);
        try {
            read_stream(piped ? std::cin : file, name, format, piped ? InputFile{} : input);
        } catch (const NotSketches&) {
            if (input.folder.empty()) throw;
            return false;
        }
        return true;
    }

    /// Call it when all logs of a participant have been read.
    void finish_sessions() { sessions_.finish(); }

    void report_repeats() const {
        if (repeat_count_ == 0) return;
        options_.notify(
            fmt::format("sketches passed over, having been read already: {}, from {} on",
                        repeat_count_, first_repeat_));
    }

    /// Without a `format`, the first bytes decide.
    void read_stream(std::istream& stream, const std::string& name, std::optional<Format> format,
                     const InputFile& origin) {
        if (!format) {
            if (stream.peek() == 0xEF) stream.ignore(kByteOrderMark.size());
            const int first = stream.peek();
            const bool is_json =
                first == EOF || std::string_view{"{[\n\r\0", 5}.find(static_cast<char>(first)) !=
                                    std::string_view::npos;
            if (is_json) format = Format::json_lines;
        }
        if (format == Format::json_lines) {
            read_lines(stream, name);
        } else {
            read_other(stream, format, {name}, origin.path, !origin.folder.empty());
        }
    }

private:
    void take_once(Sketch& sketch, const Place& place) {
        if (options_.at_once || repeats_.is_new(sketch, file_)) return take_(sketch, place);
        if (repeat_count_++ == 0) first_repeat_ = place.text();
    }

    void pass_on(Sketch& sketch, const Place& place) {
        require_utf8(sketch, place);
        imply_trial_id(sketch);
        if (sketch.in_world && !options_.view.world && find_flaw(sketch) != Flaw::not_finite) {
            move_to_canvas(sketch.strokes, guess_viewer(sketch.strokes, sketch.heading));
            sketch.in_world = false;
            sketch.heading.reset();
        }
        take_once(sketch, place);
    }

    void read_lines(std::istream& stream, const std::string& name) {
        LineReader lines{stream, name};
        const bool is_named_log = path_of(name).filename() == kSessionLogName;
        if (!lines.next()) {
            if (is_named_log) sessions_.add_empty(name);
            return;
        }
        if (record_kind(lines.line()) == "recording")
            throw NotSketches{name + " is recorded input; play it with --replay"};
        if (record_kind(lines.line())) {
            sessions_.read(lines);
            return;
        }
        Sketch sketch;
        try {
            parser_.parse(lines, sketch);
        } catch (const Error&) {
            // Damage can leave a log nothing at its start to be known by.
            const bool may_be_log = is_named_log || lines.line().find('\0') != std::string::npos;
            if (!may_be_log || (!sessions_.read(lines) && !is_named_log)) throw;
            return;
        }
        pass_on(sketch, lines.where());
        while (lines.next()) {
            parser_.parse(lines, sketch);
            pass_on(sketch, lines.where());
        }
    }

    void read_other(std::istream& stream, std::optional<Format> format, const Place& place,
                    const fs::path& path, bool in_folder) {
        // A file of one sketch is named after it, and often lies in a folder named after its
        // person.
        const Sketch names{.label = path.stem().string(),
                           .subject = in_folder ? path.parent_path().filename().string() : ""};
        const TakeSketch take = [this](Sketch& sketch, const Place& where) {
            pass_on(sketch, where);
        };
        std::string bytes;
        read_up_to(1024, stream, place.file, bytes);
        if (format ? format == Format::tilt : bytes.starts_with("tilT")) {
            read_rest(stream, place, path, bytes);
            Sketch sketch = read_tilt(bytes, place);
            sketch.label = names.label;
            pass_on(sketch, place);
        } else if (format ? format == Format::xml : trimmed(bytes).starts_with('<')) {
            read_rest(stream, place, path, bytes);
            read_dollar_xml(bytes, place, take);
        } else {
            if (in_folder && is_features_table(bytes)) throw NotSketches{"a table of features"};
            read_point_table(std::move(bytes), stream, place, names, options_, take);
        }
    }

    ReadOptions options_;
    const TakeSketch& take_;
    SketchParser parser_;
    std::set<std::string, std::less<>> said_;
    RepeatFinder repeats_;
    std::size_t file_ = 0;
    std::size_t repeat_count_ = 0;
    std::string first_repeat_;
    SessionSketches sessions_{
        options_,
        [this](Sketch& sketch, const Place& place) {
            repeats_.note_timing(sketch);
            take_once(sketch, place);
        },
        [this](const Sketch& sketch, const Place&) { repeats_.note_unwanted(sketch, file_); }};
};

/// Each file once, and a participant's logs together, at the place of the first.
std::vector<std::vector<const InputFile*>> in_reading_order(std::span<const InputFile> files,
                                                            const Notify& notify) {
    std::vector<std::vector<const InputFile*>> groups;
    std::map<std::string, std::size_t> group_of;
    std::set<fs::path> seen;
    std::vector<const InputFile*> twice;
    for (const InputFile& file : files) {
        if (!seen.insert(fs::absolute(file.path).lexically_normal()).second) {
            twice.push_back(&file);
            continue;
        }
        std::size_t group = groups.size();
        if (const auto& name = file.session)
            group = group_of
                        .try_emplace(name->participant.empty() ? name->text() : name->participant,
                                     group)
                        .first->second;
        if (group == groups.size()) groups.emplace_back();
        groups[group].push_back(&file);
    }
    if (!twice.empty()) {
        notify(fmt::format("files passed over, having been named already: {}, from {} on",
                           twice.size(), twice.front()->path.string()));
    }
    return groups;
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
            if (format_by_name(file.path) == Format::json_lines && fs::is_regular_file(file.path) &&
                (file.folder.empty() || !is_hidden(file))) {
                file.session = peek_session(file.path);
            }
        }
        std::ranges::sort(found, {}, [](const InputFile& file) {
            return std::pair<bool, const fs::path&>{!file.session, file.path};
        });
    }
    return files;
}

void read_sketches(std::span<const InputFile> files, const ReadOptions& options,
                   const TakeSketch& take) {
    struct Tally {
        std::size_t read = 0;
        std::size_t passed_over = 0;
    };
    Reader reader{options, take, files.size()};
    std::map<std::string, Tally> folders;
    for (const auto& group : in_reading_order(files, options.notify)) {
        for (const InputFile* file : group) {
            Tally& tally = folders[file->folder];
            ++(reader.read(*file) ? tally.read : tally.passed_over);
        }
        reader.finish_sessions();
    }
    reader.report_repeats();
    for (const auto& [folder, tally] : folders) {
        if (tally.read == 0)
            fail("{} holds no sessions and no sketch files; other files: {}", folder,
                 tally.passed_over);
        if (tally.passed_over > 0)
            options.notify(
                fmt::format("{}: side files passed over: {}", folder, tally.passed_over));
    }
}

void read_sketches(std::istream& stream, const std::string& name, const TakeSketch& take) {
    Reader reader{{}, take, 1};
    reader.read_stream(stream, name, std::nullopt, {});
    reader.finish_sessions();
}

bool is_sketch_jsonl(const fs::path& path) {
    return fs::is_regular_file(path) && lower_case(path.extension().string()) == ".jsonl" &&
           !record_kind(start_of(path)) && !peek_session(path);
}

void refuse_to_overwrite(const fs::path& output, std::span<const InputFile> files) {
    if (output == "-" || !fs::is_regular_file(output)) return;
    for (const InputFile& file : files) {
        std::error_code incomparable;
        const bool would_be_read = file.folder.empty() || format_by_name(file.path);
        if (would_be_read && (file.path == "-" ? platform::is_standard_input(output)
                                               : fs::equivalent(file.path, output, incomparable))) {
            fail("{} is one of the inputs; choose another name for the output", output.string());
        }
    }
    if (peek_session(output))
        fail("{} is a session log, and those are never overwritten", output.string());
}

}  // namespace airglyph
