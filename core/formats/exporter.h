#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "core/sketch/sketch.h"

namespace airglyph {

/// Writes sketches, whose numbers must be finite, in one format. Nothing appears at the path until
/// finish(). Failures throw Error.
class Exporter {
public:
    Exporter() = default;
    Exporter(const Exporter&) = delete;
    Exporter& operator=(const Exporter&) = delete;
    virtual ~Exporter() = default;

    /// Whether every sketch must be shown to preview() before the first is added.
    [[nodiscard]] virtual bool needs_preview() const { return false; }
    virtual void preview(const Sketch& /*sketch*/) {}

    virtual void add(const Sketch& sketch) = 0;
    virtual void finish() = 0;
};

inline constexpr std::string_view kExportFormats = ".jsonl, .csv, .xml, .svg, .gltf or .glb";

/// Chooses by the extension: "-" is JSON Lines, and a path that ends in a slash is a new folder
/// with one $N XML file for each sketch. Null for any other.
[[nodiscard]] std::unique_ptr<Exporter> make_exporter(const std::filesystem::path& path);

}  // namespace airglyph
