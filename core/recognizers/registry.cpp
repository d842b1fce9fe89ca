#include "core/recognizers/registry.h"

#include <array>

#include "core/base/error.h"

namespace airglyph {

extern const RecognizerKind kField, kNProtractor, kNGss, kQ, kPPlus;
constexpr std::array kKinds{&kField, &kNProtractor, &kNGss, &kQ, &kPPlus};

std::vector<std::string> recognizer_names() {
    std::vector<std::string> names;
    for (const RecognizerKind* kind : kKinds) names.emplace_back(kind->name);
    return names;
}

const RecognizerKind& recognizer_kind(std::string_view name) {
    for (const RecognizerKind* kind : kKinds) {
        if (kind->name == name) return *kind;
    }
    fail("there is no recogniser named \"{}\"", name);
}

std::unique_ptr<Recognizer> make_recognizer(std::string_view name,
                                            std::span<const Sketch> templates,
                                            const RecognizerOptions& options) {
    return recognizer_kind(name).make(templates, options);
}

}  // namespace airglyph
