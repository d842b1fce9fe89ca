#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/recognizers/recognizer.h"

namespace airglyph {

struct Opinion {
    std::string_view judge;
    Answer answer;
    double microseconds = 0;
};

/// The recognisers that the app shows side by side, made from the same templates. Without
/// templates there are none.
class Judges {
public:
    static constexpr std::array<std::string_view, 2> kNames{"field", "n-protractor"};

    Judges(std::vector<Sketch> templates, const RecognizerOptions& options);

    [[nodiscard]] const std::vector<Sketch>& templates() const { return templates_; }
    [[nodiscard]] std::span<const Sketch* const> classes() const { return classes_; }

    /// Each recogniser's `wanted` best guesses at a sketch that was drawn in metres.
    [[nodiscard]] std::vector<Opinion> ask(const Sketch& sketch, std::size_t wanted) const;

    /// A warning if the first recogniser to mind would take this template for another class.
    [[nodiscard]] std::string check(const Sketch& own_template) const;

private:
    std::vector<Sketch> templates_;
    std::vector<const Sketch*> classes_;
    std::vector<std::unique_ptr<Recognizer>> recognizers_;
};

/// Whether a sketch in metres is no more than the tremor of a resting hand, in which recognisers,
/// ignoring size, would find a shape.
[[nodiscard]] bool is_speck(const Sketch& sketch);

}  // namespace airglyph
