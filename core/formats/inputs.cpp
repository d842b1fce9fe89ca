#include "core/formats/inputs.h"

#include <iostream>
#include <map>
#include <set>

#include "core/formats/format.h"
#include "core/formats/repeats.h"
#include "core/formats/session_sketches.h"
#include "core/sketch/frames.h"

namespace airglyph {
namespace {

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
        if (input.is_side_file) return false;
        const bool piped = input.path == "-";
        const std::string name = piped ? "standard input" : input.path.string();
        ++file_;
        std::ifstream file = piped ? std::ifstream{} : open_for_reading(input.path);
        try {
            read_stream(piped ? std::cin : file, name, format_by_name(input.path),
                        piped ? InputFile{} : input);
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
    void read_stream(std::istream& stream, const std::string& name, const Format* format,
                     const InputFile& origin) {
        const TakeSketch take = [this](Sketch& sketch, const Place& place) {
            pass_on(sketch, place);
        };
        skip_byte_order_mark(stream);
        Input input{stream,   {},   {name},   origin.path, !origin.folder.empty(),
                    options_, take, sessions_};
        (format != nullptr ? *format : sniff_format(input)).read(input);
    }

private:
    void take_once(Sketch& sketch, const Place& place) {
        if (options_.at_once || repeats_.is_new(sketch, file_)) return take_(sketch, place);
        if (repeat_count_++ == 0) first_repeat_ = place.text();
    }

    void pass_on(Sketch& sketch, const Place& place) {
        imply_trial_id(sketch);
        // Most files are plain, and are spared the search for a flaw.
        if (sketch.placement.reaches_body() && find_flaw(sketch) != Flaw::not_finite)
            move_to(sketch, options_.view.frame);
        take_once(sketch, place);
    }

    ReadOptions options_;
    const TakeSketch& take_;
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
    reader.read_stream(stream, name, nullptr, {});
    reader.finish_sessions();
}

}  // namespace airglyph
