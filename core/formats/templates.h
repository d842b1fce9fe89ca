#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/formats/read_options.h"
#include "core/sketch/sketch.h"
#include "core/system/path.h"

namespace airglyph {

/// Reads an input whole. Throws Error, naming the place, unless it holds templates and all are fit.
[[nodiscard]] std::vector<Sketch> read_templates(const std::string& input, const Notify& notify,
                                                 const TableOptions& table = {});

/// The same from a file's bytes.
[[nodiscard]] std::vector<Sketch> read_templates_from(std::string_view bytes);

/// A sketch file that holds each as_template().
[[nodiscard]] std::string templates_jsonl(std::span<const Sketch* const> templates);

/// Writes that file, whole or not at all, but never over a session log.
void save_templates(std::span<const Sketch* const> templates, const fs::path& path);

/// Where taught templates are kept, as an ordinary sketch file. No save can lose anything: each
/// replaces the file whole, the first leaves a copy of what was there, and a file that is
/// read-only, or that something else has changed meanwhile, is left alone in favour of a new one
/// beside it.
class TemplateFile {
public:
    /// With `was_loaded`, the file's present contents are the templates in use, and may be
    /// replaced.
    TemplateFile(fs::path path, bool was_loaded, Notify notify);

    /// Throws Error on failure.
    void save(std::span<const Sketch* const> templates);

private:
    fs::path path_;
    std::optional<fs::file_time_type> known_;  // When it was last as we know it.
    Notify notify_;
    bool is_original_;  // Only that file keeps what else its lines say.
    bool has_saved_ = false;
};

}  // namespace airglyph
