#include "core/recognizers/registry.h"

#include <array>

#include "core/error.h"
#include "core/recognizers/n_protractor/n_protractor.h"

namespace airglyph {
namespace {

struct Entry {
    std::string_view name;
    std::unique_ptr<Recognizer> (*make)(std::span<const Sketch>, const RecognizerOptions&);
};

template <class Kind>
std::unique_ptr<Recognizer> make(std::span<const Sketch> templates,
                                 const RecognizerOptions& options) {
    return std::make_unique<Kind>(templates, options);
}

constexpr std::array kRecognizers{
    Entry{NProtractor::kName, make<NProtractor>},
};

}  // namespace

std::vector<std::string> recognizer_names() {
    std::vector<std::string> names;
    names.reserve(kRecognizers.size());
    for (const Entry& entry : kRecognizers) names.emplace_back(entry.name);
    return names;
}

std::unique_ptr<Recognizer> make_recognizer(std::string_view name,
                                            std::span<const Sketch> templates,
                                            const RecognizerOptions& options) {
    for (const Entry& entry : kRecognizers) {
        if (entry.name == name) return entry.make(templates, options);
    }
    fail("there is no recogniser named \"{}\"", name);
}

}  // namespace airglyph
