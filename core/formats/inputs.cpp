#include "core/formats/inputs.h"

#include <algorithm>
#include <iostream>

#include "core/formats/session_sketches.h"
#include "core/formats/sketch_jsonl.h"
#include "core/recognizers/recognizer.h"
#include "core/session/session_log.h"
#include "core/text.h"

namespace airglyph {
namespace {

namespace fs = std::filesystem;

bool is_sketch_file(const fs::path& path) {
    const std::string extension = lower_case(path.extension().string());
    // Hidden files are editors' drafts, and the shadows that macOS puts beside copied files.
    return extension == ".jsonl" && !path.filename().string().starts_with('.');
}

std::vector<fs::path> list_folder(const fs::path& folder, const Notify& notify) {
    std::vector<fs::path> files;
    std::size_t others = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
        if (!entry.is_regular_file()) continue;
        if (is_sketch_file(entry.path())) {
            files.push_back(entry.path());
        } else {
            ++others;
        }
    }
    if (files.empty()) fail("{} holds no sessions and no sketch files", folder.string());
    if (others > 0) notify(fmt::format("{}: other files passed over: {}", folder.string(), others));
    std::ranges::sort(files);
    return files;
}

std::string start_of(const fs::path& path) {
    std::string start(64, '\0');
    std::ifstream{path}.read(start.data(), std::ssize(start));
    return start;
}

/// A crash can cut a log so short that only its name says what it is.
bool is_torn_header(const LineReader& lines) {
    return !lines.line_is_complete() && !lines.line().ends_with('}') &&
           fs::path{lines.name()}.filename() == kSessionLogName;
}

void read_stream(LineReader& lines, SketchParser& parser, const ReadOptions& options,
                 const TakeSketch& take) {
    if (!lines.next()) return;
    const auto kind = record_kind(lines.line());
    if (kind == "recording") {
        options.notify(fmt::format(
            "{} is recorded input, and is passed over; play it with --replay", lines.name()));
    } else if (kind == "session" || is_torn_header(lines)) {
        read_session_sketches(lines, options, take);
    } else {
        Sketch sketch;
        do {
            parser.parse(lines, sketch);
            take(sketch, lines.where());
        } while (lines.next());
    }
}

}  // namespace

std::vector<fs::path> list_input_files(std::span<const std::string> inputs, const Notify& notify) {
    std::vector<fs::path> files;
    for (const std::string& input : inputs) {
        if (input != "-" && !fs::exists(input)) fail("{}: no such file or folder", input);
        if (input != "-" && fs::is_directory(input)) {
            std::ranges::move(list_folder(input, notify), std::back_inserter(files));
        } else {
            files.emplace_back(input);
        }
    }
    return files;
}

void read_sketches(std::span<const fs::path> files, const ReadOptions& options,
                   const TakeSketch& take) {
    const TakeSketch take_on_canvas = [&](Sketch& sketch, const Place& place) {
        if (sketch.in_world && !options.view.world && find_flaw(sketch) != Flaw::not_finite) {
            move_to_canvas(sketch.strokes, guess_viewer(sketch.strokes, sketch.heading));
            sketch.in_world = false;
            sketch.heading.reset();
        }
        take(sketch, place);
    };
    SketchParser parser;
    for (const fs::path& path : files) {
        const bool piped = path == "-";
        std::ifstream file = piped ? std::ifstream{} : open_for_reading(path);
        LineReader lines{piped ? std::cin : file, piped ? "standard input" : path.string()};
        read_stream(lines, parser, options, take_on_canvas);
    }
}

std::vector<Sketch> read_templates(const std::string& input, const Notify& notify) {
    std::vector<Sketch> templates;
    read_sketches(list_input_files({&input, 1}, notify), {.notify = notify},
                  [&](Sketch& sketch, const Place& place) {
                      if (const auto problem = template_problem(sketch)) {
                          fail("{}: not usable as a template: {}", place.text(), *problem);
                      }
                      templates.push_back(std::move(sketch));
                  });
    if (templates.empty()) fail("{} holds no templates", input);
    return templates;
}

bool is_sketch_jsonl(const fs::path& path) {
    return fs::is_regular_file(path) && lower_case(path.extension().string()) == ".jsonl" &&
           !record_kind(start_of(path));
}

void refuse_to_overwrite(const fs::path& output, std::span<const fs::path> files) {
    if (output == "-" || !fs::is_regular_file(output)) return;
    for (const fs::path& file : files) {
        std::error_code incomparable;
        if (fs::equivalent(file == "-" ? "/dev/stdin" : file, output, incomparable)) {
            fail("{} is one of the inputs; choose another name for the output", output.string());
        }
    }
    if (record_kind(start_of(output)) == "session") {
        fail("{} is a session log, and those are never overwritten", output.string());
    }
}

}  // namespace airglyph
