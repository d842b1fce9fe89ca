#include "core/recognizers/recognizer.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/sketch/frames.h"

namespace airglyph {

std::optional<std::string_view> template_problem(const Sketch& sketch) noexcept {
    if (sketch.label.empty()) return "the sketch has no label";
    if (const auto flaw = find_flaw(sketch)) return describe(*flaw);
    if (sketch.strokes.size() > kMostStrokes || count_points(sketch) > kMostPoints)
        return "the sketch has more points or strokes than the limit";
    return std::nullopt;
}

Sketch as_template(const Sketch& sketch) {
    Sketch placed = sketch;
    move_to(placed, Frame::canvas);
    placed.placement.eyes = placed.placement.heading = std::nullopt;
    return {.label = std::move(placed.label),
            .strokes = std::move(placed.strokes),
            .timed = placed.timed,
            .hands = std::move(placed.hands),
            .orientations = std::move(placed.orientations),
            .placement = placed.placement};
}

Recognizer::Recognizer(std::span<const Sketch> templates, double threshold, Sight sight)
    : threshold_{threshold}, sight_{sight} {
    if (templates.empty()) fail("a recogniser needs at least one template");
    for (const Sketch& sketch : templates) {
        labels_.push_back(sketch.label);
        if (const auto problem = template_problem(sketch))
            fail("template {} (\"{}\") is unusable: {}", labels_.size(), sketch.label, *problem);
    }
}

std::optional<std::string> Recognizer::limit(std::string_view name) const {
    if (left_out_.empty()) return std::nullopt;
    return fmt::format(
        "{} sees only the front, from where {} of the {} templates are only a dot; the first is "
        "\"{}\". "
        "It leaves those out, and field uses them",
        name, left_out_.size(), labels_.size(), labels_[left_out_.front()]);
}

void Recognizer::recognize(const Sketch& sketch, std::size_t wanted, Answer& answer) const {
    Ranking ranking{answer.guesses, wanted};
    answer.reason = {};
    answer.exhaustive = true;
    if (const auto flaw = find_flaw(sketch, sight_)) {
        answer.reason = describe(*flaw);
    } else if (!has_usable_templates()) {
        answer.reason = "seen from the front, every template is only a dot";
    } else {
        rank(sketch, ranking, answer);
    }
    answer.accepted = !answer.guesses.empty() && answer.guesses.front().score >= threshold_;
}

void Recognizer::measure(const Sketch& sketch, std::span<double> distances) const {
    Answer unused;
    Ranking ranking{unused.guesses, distances};
    if (!find_flaw(sketch, sight_)) rank(sketch, ranking, unused);
}

std::string AlikeClasses::warning(std::string_view recognizer) const {
    return fmt::format("\"{}\" and \"{}\" are too alike for {} to tell apart", first, second,
                       recognizer);
}

std::optional<AlikeClasses> find_alike(const Recognizer& recognizer, const Sketch& own_template) {
    constexpr double kAlikeScore = 0.95;
    Answer answer;
    recognizer.recognize(own_template, 2, answer);
    const auto other = std::ranges::find_if(
        answer.guesses, [&](const Guess& guess) { return guess.label != own_template.label; });
    if (other == answer.guesses.end() || other->score < kAlikeScore) return std::nullopt;

    // If it fits the other class clearly better when drawn backwards, direction tells them apart.
    Sketch backwards = own_template;
    std::ranges::reverse(backwards.strokes);
    for (Stroke& stroke : backwards.strokes) std::ranges::reverse(stroke);
    Answer reversed;
    recognizer.recognize(backwards, 1, reversed);
    if (reversed.accepted && reversed.guesses.front().label == other->label &&
        reversed.guesses.front().score > other->score + 0.002) {
        return std::nullopt;
    }
    return AlikeClasses{own_template.label, std::string{other->label}};
}

}  // namespace airglyph
