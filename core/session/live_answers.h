#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/recognizers/template_store.h"

namespace airglyph {

/// Those that the app shows side by side, and logs. The first is the default.
inline constexpr std::array<std::string_view, 2> kLiveRecognizers{"field", "n-protractor"};

struct LiveTemplates : TemplateStore {
    explicit LiveTemplates(std::vector<Sketch> templates,
                           const RecognizerOptions& options = {.quick_search = true})
        : TemplateStore{
              {kLiveRecognizers.begin(), kLiveRecognizers.end()}, std::move(templates), options} {}
};

struct TimedAnswer {
    Answer answer;
    double microseconds = 0;
};

/// Each recogniser's `wanted` best guesses at a sketch in metres; none without templates.
[[nodiscard]] std::vector<TimedAnswer> live_answers(const RecognizerSet& recognizers,
                                                    const Sketch& sketch, std::size_t wanted);

/// Whether a sketch in metres is no more than the tremor of a resting hand, in which recognisers,
/// ignoring size, would find a shape.
[[nodiscard]] bool is_tremor(const Sketch& sketch);

}  // namespace airglyph
