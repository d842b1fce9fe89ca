#pragma once

#include <array>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

#include "core/formats/exporter.h"
#include "core/formats/read_options.h"
#include "core/system/path.h"

namespace airglyph {

class SessionSketches;

/// A file or pipe that is being read, past any byte-order mark.
struct Input {
    std::istream& stream;
    std::string start;  ///< What was taken from the stream to tell its format.
    Place place;
    fs::path path;  ///< Empty unless it is a file.
    bool in_folder;
    const ReadOptions& options;
    const TakeSketch& take;
    SessionSketches& sessions;

    /// For the formats that cannot be read piece by piece.
    [[nodiscard]] std::string read_whole();
};

/// One row of the table below. One that is only read, or only written, leaves the rest empty.
struct Format {
    std::array<std::string_view, 3> extensions;

    /// Whether a stream that starts so is of this format. It is asked with one byte first, so that
    /// a live pipe is not waited for; only then is `Input::start` sure to be empty.
    bool (*sniff)(std::string_view start) = nullptr;

    /// Throws NotSketches for a file of the right kind that holds none, and Error for damage.
    void (*read)(Input& input) = nullptr;

    std::array<std::string_view, 2> written_extensions;  ///< "/" stands for a folder.
    std::unique_ptr<Exporter> (*write)(const fs::path& path) = nullptr;
};

// The table. It is in two parts so that the C library, which only reads, links no writer's needs.
extern const Format kJsonLines, kPointTable, kPointsCsv, kDollarXml, kTilt, kSvg, kGltf;
inline constexpr std::array kReadFormats{&kJsonLines, &kPointTable, &kDollarXml, &kTilt};
inline constexpr std::array kWrittenFormats{&kJsonLines, &kPointsCsv, &kDollarXml, &kSvg, &kGltf};

/// The format that reads files of this name; null if there is none.
[[nodiscard]] const Format* format_by_name(const fs::path& path);

/// The format of a stream without a telling name, from its first bytes.
[[nodiscard]] const Format& sniff_format(Input& input);

/// Chooses by the extension, and JSON Lines for "-". Null if no format is written under that name.
[[nodiscard]] std::unique_ptr<Exporter> make_exporter(const fs::path& path);

/// As in ".jsonl, .csv or .xml".
[[nodiscard]] std::string written_extensions();

/// For the formats whose names come from bytes that nothing else has checked. Throws Error.
void require_utf8_names(const Sketch& sketch, const Place& place);

}  // namespace airglyph
