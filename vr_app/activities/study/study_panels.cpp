#include "vr_app/activities/study/study_panels.h"

#include <algorithm>

#include <fmt/core.h>

#include "vr_app/ui/widgets.h"

namespace airglyph {
namespace {

constexpr float kInner = kTopPanelWidth - 2 * kMargin;

struct Reading {
    std::string text;
    bool good;
};

Reading tracking_of(const Health& health) {
    if (health.device == Device::mouse)
        return {fmt::format("Mouse; {:.0f} frames/s", health.frame_rate), true};
    if (!health.focused) return {"The headset is off, or its menu is open", false};
    Reading reading{health.head_tracked ? "Head tracked" : "HEAD NOT TRACKED", health.head_tracked};
    double best = 0;
    for (const Hand hand : kHands) {
        const auto rate = health.sample_rate[hand];
        reading.text += rate ? fmt::format("; {} {:.0f} Hz", name_of(hand), *rate)
                             : fmt::format("; no {}", name_of(hand));
        best = std::max(best, rate.value_or(0));
    }
    reading.text += fmt::format("; {:.0f} frames/s", health.frame_rate);
    reading.good = reading.good && best >= 0.8 * health.frame_rate && best > 0;
    return reading;
}

}  // namespace

SharedPanel prompt_panel(const PromptCard& card, const std::string& last_answer,
                         const Status& status) {
    const auto panel = new_panel({kTopPanelWidth, 420});
    const bool has_picture = card.strokes != nullptr || card.picture;
    const float width = has_picture ? kInner - 460 : kInner - 30;
    const float left = kMargin + 15;
    add_text(*panel, {left, 22, width, 56}, "Please draw:", 44, palette::kQuiet);
    add_text(*panel, {left, 78, width, 104}, card.label, 90);
    add_text(*panel, {left, 186, width, 80}, card.instruction, kHeadingSize, palette::kAccent);
    add_pair(*panel, {left, 270, width, 42}, card.progress, last_answer);
    add_bar(*panel, {left, 318, width, 12}, card.share_done, palette::kAccent);

    const Rect frame{kTopPanelWidth - kMargin - 420, kMargin, 420, 310};
    if (has_picture) panel->add(Box{frame, palette::kCard});
    if (card.strokes != nullptr)
        add_drawing(*panel, frame.inset(24), *card.strokes, palette::kText, 7);
    if (card.picture) {
        const glm::vec2 room = glm::vec2{frame.width, frame.height} - 16.0F;
        const glm::vec2 size = card.picture_size *
                               std::min(room.x / card.picture_size.x, room.y / card.picture_size.y);
        const glm::vec2 corner = frame.centre() - size / 2.0F;
        panel->photo = {{corner.x, corner.y, size.x, size.y}, *card.picture};
    }
    const Hints& hints = status.hints;
    add_status(*panel, {kMargin, 344, kInner, 62}, status.notice,
               !status.has_ink ? hints.draw + " to draw."
                               : fmt::format("When it is done, {}. To start again, {}.",
                                             hints.confirm, hints.clear));
    return panel;
}

SharedPanel message_panel(const std::string& message, bool go_on, const Notice& notice) {
    const auto panel = new_panel({kTopPanelWidth, 560});
    add_text(*panel, {60, 30, kTopPanelWidth - 120, 380}, message, 52, palette::kText,
             Align::centre);
    if (go_on) {
        add_button(*panel, {420, 424, 400, 110}, "Continue", {Action::Kind::confirm},
                   palette::kChosen);
    } else {
        add_status(*panel, {kMargin, 424, kInner, 110}, notice, "");
    }
    return panel;
}

SharedPanel question_panel(const Question& question) {
    const auto panel = new_panel({kTopPanelWidth, 560});
    add_text(*panel, {60, 30, kTopPanelWidth - 120, 220}, question.text, 52, palette::kText,
             Align::centre);
    const int count = question.most - question.least + 1;
    for (int i = 0; i < count; ++i) {
        add_button(*panel, grid_cell({kMargin, 280, kInner, 130}, count, 1, i, count > 11 ? 3 : 10),
                   std::to_string(question.least + i), {Action::Kind::rate, question.least + i});
    }
    const Rect ends{kMargin, 416, kInner / 2 - 10, 56};
    add_text(*panel, ends, question.least_means, kHeadingSize);
    add_text(*panel, {kTopPanelWidth / 2 + 10, ends.y, ends.width, ends.height},
             question.most_means, kHeadingSize, palette::kText, Align::right);
    add_status(*panel, {kMargin, 484, kInner, 60}, {}, "Point at a number, and click.");
    return panel;
}

SharedPanel experimenter_panel(const ExperimenterCard& card, const Status& status) {
    using enum ExperimenterInput::Kind;
    const auto action = [](ExperimenterInput::Kind kind) {
        return Action{Action::Kind::desk, static_cast<int>(kind)};
    };
    const auto panel = std::make_shared<Panel>(Panel{.size = {1800, 150}});
    const bool alarm = !status.notice.text.empty() && status.notice.level == Notice::Level::alarm;
    panel->add(Box{{0, 0, 1800, 150}, alarm ? palette::kAlarm : palette::kPanel, 0});
    add_bar(*panel, {0, 0, 1800, 8}, card.share_saved, palette::kAccent);

    const Reading tracking =
        alarm ? Reading{status.notice.text, false} : tracking_of(status.health);
    add_text(*panel, {kMargin, 20, 1020, 56}, card.progress, 36);
    add_text(*panel, {kMargin, 80, 1020, 58}, tracking.text, 34,
             tracking.good ? palette::kAccent : palette::kWarning);

    const Rect buttons{1060, 18, 720, 58};
    add_button(*panel, grid_cell(buttons, 3, 1, 0), card.paused ? "Go on" : "Pause", action(pause),
               card.paused ? palette::kChosen : palette::kButton);
    add_button(*panel, grid_cell(buttons, 3, 1, 1), "Redo", action(redo));
    add_button(*panel, grid_cell(buttons, 3, 1, 2), "Skip", action(skip));
    const Rect field{1060, 84, 720, 58};
    panel->add(Box{field, card.note ? palette::kChosen : palette::kCard});
    add_text(*panel, field.inset(6),
             card.note ? *card.note + "|" : "Click to type a note; Enter logs it", 32,
             card.note ? palette::kText : palette::kQuiet);
    panel->buttons.push_back({field, action(typing)});
    return panel;
}

}  // namespace airglyph
