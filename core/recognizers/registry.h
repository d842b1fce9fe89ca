#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/recognizers/prepared_sketches.h"
#include "core/recognizers/recognizer.h"

namespace airglyph {

/// The names that make_recognizer() knows. The first is the default.
[[nodiscard]] std::vector<std::string> recognizer_names();

/// Throws Error if the name is unknown or the templates are unusable.
[[nodiscard]] std::unique_ptr<Recognizer> make_recognizer(std::string_view name,
                                                          std::span<const Sketch> templates,
                                                          const RecognizerOptions& options = {});

/// The recogniser's own way to run many trials on `sketches`, which must outlive it; null if it
/// has none.
[[nodiscard]] std::unique_ptr<PreparedSketches> prepare_own_way(std::string_view name,
                                                                std::span<const Sketch> sketches,
                                                                const RecognizerOptions& options);

}  // namespace airglyph
