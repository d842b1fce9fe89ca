#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/recognizers/recognizer.h"
#include "core/recognizers/verdict.h"

namespace airglyph {

/// Every recogniser, made from the same templates. The first is the default.
/// Without templates there are none.
class Judges {
public:
    Judges(std::vector<Sketch> templates, const RecognizerOptions& options);

    [[nodiscard]] const std::vector<Sketch>& templates() const { return templates_; }
    [[nodiscard]] std::string_view name(std::size_t judge) const {
        return recognizers_[judge]->name();
    }

    /// Each recogniser's `wanted` best guesses at a sketch that was drawn in metres.
    [[nodiscard]] std::vector<Answer> ask(const Sketch& sketch, std::size_t wanted) const;

    /// The same in brief, by recogniser.
    [[nodiscard]] std::map<std::string, Verdict> verdicts(const Sketch& sketch) const;

private:
    std::vector<Sketch> templates_;
    std::vector<std::unique_ptr<Recognizer>> recognizers_;
};

}  // namespace airglyph
