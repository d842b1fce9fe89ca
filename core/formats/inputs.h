#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/error.h"
#include "core/files/line_reader.h"
#include "core/session/attempt_sketch.h"
#include "core/sketch.h"
#include "core/study/progress.h"

namespace airglyph {

/// What a session's log says besides its sketches.
struct SessionOutline {
    std::string path;
    std::optional<Enrolment> enrolment;
    Progress progress;
    std::vector<Event> events;
    std::size_t attempts_left_out = 0;
};

struct ReadOptions {
    bool all_attempts =
        false;  ///< Of sessions, also take practice, and attempts that did not count.
    SketchView view;
    std::function<void(const SessionOutline&)> on_session = [](const SessionOutline&) {};
    Notify notify = [](std::string_view) {};
};

/// Takes a sketch, which it may move from, and where it was found.
using TakeSketch = std::function<void(Sketch&, const Place&)>;

/// The files that `inputs` stand for, in order: a folder gives its .jsonl files at any depth,
/// sorted by path, and "-" stays as it is. Throws Error if one is missing, or is a folder that
/// holds none.
[[nodiscard]] std::vector<std::filesystem::path> list_input_files(
    std::span<const std::string> inputs, const Notify& notify);

/// Streams the sketches of sketch files and session logs. Throws Error at the first bad line.
void read_sketches(std::span<const std::filesystem::path> files, const ReadOptions& options,
                   const TakeSketch& take);

/// Reads an input whole. Throws Error, naming the place, unless it holds templates and all are fit.
[[nodiscard]] std::vector<Sketch> read_templates(const std::string& input, const Notify& notify);

/// Whether `path` is a file of sketches in JSON Lines, and not a log or a recording.
[[nodiscard]] bool is_sketch_jsonl(const std::filesystem::path& path);

/// Throws Error if writing `output` would replace one of `files`, or any session's log.
void refuse_to_overwrite(const std::filesystem::path& output,
                         std::span<const std::filesystem::path> files);

}  // namespace airglyph
