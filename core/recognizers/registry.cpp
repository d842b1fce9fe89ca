#include "core/recognizers/registry.h"

#include <array>

#include "core/base/error.h"
#include "core/recognizers/dollar_n/dollar_n.h"
#include "core/recognizers/field/field.h"
#include "core/recognizers/point_cloud/point_cloud.h"

namespace airglyph {
namespace {

struct Entry {
    std::string_view name;
    std::unique_ptr<Recognizer> (*make)(std::span<const Sketch>, const RecognizerOptions&);
    std::unique_ptr<PreparedSketches> (*prepare)(std::span<const Sketch>,
                                                 const RecognizerOptions&) = nullptr;
};

constexpr auto kRecognizers = std::to_array<Entry>({
    {"field", make_field, prepare_for_field},
    {"n-protractor", make_n_protractor},
    {"n-gss", make_n_gss},
    {"q", make_q},
    {"p-plus", make_p_plus},
});

const Entry& find_entry(std::string_view name) {
    for (const Entry& entry : kRecognizers) {
        if (entry.name == name) return entry;
    }
    fail("there is no recogniser named \"{}\"", name);
}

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
    return find_entry(name).make(templates, options);
}

std::unique_ptr<PreparedSketches> prepare_own_way(std::string_view name,
                                                  std::span<const Sketch> sketches,
                                                  const RecognizerOptions& options) {
    const Entry& entry = find_entry(name);
    return entry.prepare != nullptr ? entry.prepare(sketches, options) : nullptr;
}

}  // namespace airglyph
