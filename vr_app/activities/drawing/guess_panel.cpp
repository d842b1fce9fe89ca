#include <fmt/core.h>

#include "vr_app/activities/drawing/panels.h"
#include "vr_app/ui/widgets.h"

namespace airglyph {
namespace {

constexpr float kInner = kTopPanelWidth - 2 * kMargin;
constexpr int kTiles = 10;
constexpr int kCards = 3;

void add_types(Panel& panel, std::span<const Sketch* const> types, std::string_view chosen) {
    const Rect row{kMargin, kMargin, kInner, 134};
    const std::size_t shown = types.size() > kTiles ? kTiles - 1 : types.size();
    for (std::size_t i = 0; i < shown; ++i) {
        add_tile(panel, grid_cell(row, kTiles, 1, i, 6), types[i]->strokes, types[i]->label,
                 types[i]->label == chosen ? palette::kChosen : palette::kCard);
    }
    if (shown < types.size()) {
        add_text(panel, grid_cell(row, kTiles, 1, shown, 6),
                 fmt::format("+{} more", types.size() - shown), kBodySize, palette::kQuiet,
                 Align::centre);
    }
}

void add_guess(Panel& panel, Rect card, const Guess& guess, const Sketch& matched, bool accepted) {
    const Colour colour = accepted ? palette::kAccent : palette::kQuiet;
    add_drawing(panel, Rect{card.x, card.y, card.height, card.height}.inset(10), matched.strokes,
                colour, 3);
    const Rect line{card.x + card.height + 4, card.y + 4, card.width - card.height - 18, 50};
    add_text(panel, {line.x, line.y, line.width - 70, line.height}, std::string{guess.label},
             kHeadingSize, accepted ? palette::kText : colour);
    add_text(panel, line, fmt::format("{:.2f}", guess.score), 32, colour, Align::right);
    add_bar(panel, {line.x, card.y + card.height - 20, line.width, 10}, guess.score, colour);
}

void add_answer(Panel& panel, Rect row, std::size_t recognizer, const Analysis& analysis,
                std::span<const Sketch* const> templates) {
    constexpr float kNameWidth = 236;
    const TimedAnswer timed =
        analysis.answers.empty() ? TimedAnswer{} : analysis.answers.at(recognizer);
    const Answer& answer = timed.answer;
    const Rect name{row.x + 4, row.y + 2, kNameWidth - 14, 40};
    add_text(panel, name, std::string{kLiveRecognizers.at(recognizer)}, 32);
    if (!analysis.answers.empty()) {
        const Rect below{name.x, name.y + 38, name.width, 36};
        add_text(panel, below, fmt::format("{:.0f} µs", timed.microseconds), 26, palette::kQuiet,
                 answer.accepted ? Align::left : Align::right);
        if (!answer.accepted) add_text(panel, below, "no match", kBodySize, palette::kWarning);
    }
    for (std::size_t i = 0; i < kCards; ++i) {
        const Rect card = grid_cell({row.x + kNameWidth, row.y, row.width - kNameWidth, row.height},
                                    kCards, 1, i, 8);
        panel.add(Box{card, palette::kCard});
        if (i >= answer.guesses.size()) continue;
        const Guess& guess = answer.guesses[i];
        add_guess(panel, card, guess, *templates[guess.template_index], i == 0 && answer.accepted);
    }
}

std::string advice(const Analysis& analysis, const Hints& hints) {
    if (analysis.strokes.empty()) return hints.draw + " to draw.";
    if (analysis.answers.empty())
        return "Nothing is taught yet. Open the menu to teach this sketch.";
    const Answer& answer = analysis.answers.front().answer;
    if (answer.guesses.empty()) return fmt::format("No guess: {}.", answer.reason);
    return fmt::format("Draw more, or {} to save.", hints.confirm);
}

}  // namespace

SharedPanel guess_panel(const RecognizerSet& recognizers, const Analysis& analysis,
                        const Hints& hints, const Notice& notice) {
    const auto panel = new_panel({kTopPanelWidth, 404});
    const bool has_match = !analysis.answers.empty() && analysis.answers.front().answer.accepted;
    add_types(*panel, first_of_each_class(recognizers.templates()),
              has_match ? analysis.answers.front().answer.guesses.front().label : "");
    for (std::size_t recognizer = 0; recognizer < kLiveRecognizers.size(); ++recognizer) {
        add_answer(*panel, grid_cell({kMargin, 166, kInner, 168}, 1, 2, recognizer, 8), recognizer,
                   analysis, recognizers.templates());
    }
    add_status(*panel, {kMargin, 338, kInner, 58}, notice, advice(analysis, hints));
    return panel;
}

}  // namespace airglyph
