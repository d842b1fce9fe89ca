#pragma once

#include "core/formats/exporter.h"

namespace airglyph {

/// Tidy CSV: one row for each point, with all that is known about its sketch.
[[nodiscard]] std::unique_ptr<Exporter> export_points_csv(const fs::path& path);

}  // namespace airglyph
