#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/formats/read_options.h"
#include "core/system/path.h"

namespace airglyph {

/// Reads an input whole. Throws Error, naming the place, unless it holds templates and all are fit.
[[nodiscard]] std::vector<Sketch> read_templates(const std::string& input, const Notify& notify,
                                                 const TableOptions& table = {});

/// The same from a file's bytes.
[[nodiscard]] std::vector<Sketch> read_templates_from(std::string_view bytes);

/// The label and the shape alone, since templates go where a participant's data must not.
[[nodiscard]] Sketch as_template(const Sketch& sketch);

/// A sketch file that holds each as_template().
[[nodiscard]] std::string templates_jsonl(std::span<const Sketch* const> templates);

/// Writes that file, whole or not at all, but never over a session log.
void save_templates(std::span<const Sketch* const> templates, const fs::path& path);

}  // namespace airglyph
