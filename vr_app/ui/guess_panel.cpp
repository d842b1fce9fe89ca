#include "vr_app/ui/guess_panel.h"

#include <set>

#include <fmt/core.h>

#include "vr_app/ui/widgets.h"

namespace airglyph {
namespace {

constexpr float kInner = kTopPanelWidth - 2 * kMargin;
constexpr int kTiles = 10;
constexpr int kCards = 3;

void add_types(Panel& panel, const std::vector<Sketch>& templates, std::string_view chosen) {
    std::vector<const Sketch*> types;
    std::set<std::string_view> seen;
    for (const Sketch& sketch : templates) {
        if (seen.insert(sketch.label).second) types.push_back(&sketch);
    }
    const Rect row{kMargin, kMargin, kInner, 134};
    const std::size_t shown = types.size() > kTiles ? kTiles - 1 : types.size();
    for (std::size_t i = 0; i < shown; ++i) {
        add_tile(panel, grid_cell(row, kTiles, 1, i, 6), types[i]->strokes, types[i]->label,
                 types[i]->label == chosen ? palette::kChosen : palette::kCard);
    }
    if (shown < types.size()) {
        panel.marks.emplace_back(Text{grid_cell(row, kTiles, 1, shown, 6),
                                      fmt::format("+{} more", types.size() - shown), kBodySize,
                                      palette::kQuiet, Align::centre});
    }
}

void add_guess(Panel& panel, Rect card, const Guess& guess, const Sketch& matched, bool accepted) {
    const Colour colour = accepted ? palette::kAccent : palette::kQuiet;
    add_drawing(panel, Rect{card.x, card.y, card.height, card.height}.inset(14), matched.strokes,
                colour);
    const Rect line{card.x + card.height + 4, card.y + 6, card.width - card.height - 22, 58};
    panel.marks.emplace_back(
        Text{{line.x, line.y, line.width - 84, line.height}, std::string{guess.label}, 46});
    panel.marks.emplace_back(
        Text{line, fmt::format("{:.2f}", guess.score), kHeadingSize, colour, Align::right});
    add_bar(panel, {line.x, card.y + card.height - 26, line.width, 12}, guess.score, colour);
}

std::string advice(std::span<const Answer> answers, const Hints& hints) {
    if (answers.empty()) return hints.draw + " to draw.";
    const Answer& answer = answers.front();
    if (answer.guesses.empty()) return fmt::format("No guess: {}.", answer.reason);
    return fmt::format("{}Draw more, or {} to save.", answer.accepted ? "" : "No match yet. ",
                       hints.confirm);
}

}  // namespace

SharedPanel guess_panel(const Judges& judges, std::span<const Answer> answers, const Hints& hints,
                        const Notice& notice) {
    const auto panel = new_panel({kTopPanelWidth, 346});
    const Answer answer = answers.empty() ? Answer{} : answers.front();
    add_types(*panel, judges.templates(), answer.accepted ? answer.guesses.front().label : "");
    for (std::size_t i = 0; i < kCards; ++i) {
        const Rect card = grid_cell({kMargin, 168, kInner, 98}, kCards, 1, i);
        panel->marks.emplace_back(Box{card, palette::kCard});
        if (i >= answer.guesses.size()) continue;
        const Guess& guess = answer.guesses[i];
        add_guess(*panel, card, guess, judges.templates()[guess.template_index],
                  i == 0 && answer.accepted);
    }
    add_status(*panel, {kMargin, 274, kInner, 62}, notice, advice(answers, hints));
    return panel;
}

}  // namespace airglyph
