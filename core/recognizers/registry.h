#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/recognizers/recognizer.h"

namespace airglyph {

/// One row of the table in registry.cpp.
struct RecognizerKind {
    template <class Made>
    using Make = std::unique_ptr<Made> (*)(std::span<const Sketch>, const RecognizerOptions&);

    std::string_view name;
    Make<Recognizer> make;

    /// Its own way to run many trials on sketches that outlive the result, if it has one.
    Make<PreparedSketches> prepare = nullptr;
};

template <class Base, class Kind, auto... Settings>
std::unique_ptr<Base> make_as(std::span<const Sketch> sketches, const RecognizerOptions& options) {
    return std::make_unique<Kind>(sketches, options, Settings...);
}

/// The first is the default.
[[nodiscard]] std::vector<std::string> recognizer_names();

/// These throw Error if the name is unknown, or the templates are unusable.
[[nodiscard]] const RecognizerKind& recognizer_kind(std::string_view name);
[[nodiscard]] std::unique_ptr<Recognizer> make_recognizer(std::string_view name,
                                                          std::span<const Sketch> templates,
                                                          const RecognizerOptions& options = {});

}  // namespace airglyph
