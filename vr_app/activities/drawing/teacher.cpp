#include "vr_app/activities/drawing/teacher.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/base/text.h"
#include "vr_app/input/window_event.h"
#include "vr_app/ui/widgets.h"

namespace airglyph {
namespace {

using Kind = Action::Kind;

constexpr float kInner = 1000;
constexpr int kColumns = 6;
constexpr int kRows = 3;
constexpr std::size_t kTiles = std::size_t{kColumns} * kRows;
constexpr Rect kBody{kMargin, 84, kInner, 450};
constexpr std::size_t kLongestName = 60;

Rect foot(std::size_t index) {
    return grid_cell({kMargin, 548, kInner, 84}, 4, 1, index);
}

}  // namespace

void Teacher::begin_teaching(Sketch sketch) {
    lesson_ = std::move(sketch);
    turn_to(Page::classes);
}

void Teacher::begin_removing() {
    lesson_.reset();
    turn_to(Page::classes);
}

void Teacher::turn_to(Page page) {
    page_ = page;
    screen_ = 0;
    marked_.clear();
    if (page != Page::examples) name_.clear();
}

std::vector<const Sketch*> Teacher::choices() const {
    const Snapshot now = templates_.snapshot();
    if (page_ == Page::classes) return first_of_each_class(now->templates());
    std::vector<const Sketch*> examples;
    for (const Sketch* sketch : now->templates()) {
        if (sketch->label == name_) examples.push_back(sketch);
    }
    return examples;
}

std::string Teacher::teach(std::string label) {
    Sketch sketch = as_template(std::exchange(lesson_, std::nullopt).value_or(Sketch{}));
    sketch.label = label;
    page_.reset();
    templates_.add(std::move(sketch));
    return label;
}

void Teacher::remove_marked() {
    if (marked_.empty()) return;
    templates_.remove_if(
        [&](const Sketch& sketch) { return std::ranges::count(marked_, &sketch) > 0; });
    turn_to(choices().empty() ? Page::classes : Page::examples);
}

void Teacher::type(std::string_view letters) {
    if (page_ == Page::keyboard && name_.size() < kLongestName) name_ += letters;
}

std::optional<std::string> Teacher::perform(Action action) {
    const std::vector<const Sketch*> shown = choices();
    const auto index = static_cast<std::size_t>(action.value);
    if (action.kind == Kind::choose && index < shown.size()) {
        if (lesson_) return teach(shown[index]->label);
        if (page_ == Page::classes) {
            name_ = shown[index]->label;
            turn_to(Page::examples);
        } else if (std::erase(marked_, shown[index]) == 0) {
            marked_.push_back(shown[index]);
        }
    } else if (action.kind == Kind::confirm) {
        if (page_ == Page::keyboard && !trimmed(name_).empty())
            return teach(std::string{trimmed(name_)});
        remove_marked();
    } else if (action.kind == Kind::undo && page_ == Page::keyboard) {
        erase_letter(name_);
    } else if (action.kind == Kind::letter) {
        type(std::string(1, static_cast<char>(action.value)));
    } else if (action.kind == Kind::new_class) {
        turn_to(Page::keyboard);
    } else if (action.kind == Kind::choose_all) {
        marked_ = shown;
    } else if (action.kind == Kind::more) {
        screen_ = (screen_ + 1) * kTiles < shown.size() ? screen_ + 1 : 0;
    } else if (action.kind == Kind::toggle_menu) {
        page_.reset();
    }
    return std::nullopt;
}

void Teacher::add_keyboard(Panel& panel) const {
    constexpr std::string_view kKeys = "1234567890qwertyuiopasdfghjkl-zxcvbnm_. ";
    for (std::size_t i = 0; i < kKeys.size(); ++i) {
        add_button(panel, grid_cell(kBody, 10, 4, i, 8),
                   kKeys[i] == ' ' ? "space" : std::string(1, kKeys[i]), {Kind::letter, kKeys[i]});
    }
    add_button(panel, foot(2), "Erase", {Kind::undo});
    add_button(panel, foot(3), "Done", {Kind::confirm}, palette::kChosen);
}

void Teacher::add_tiles(Panel& panel) const {
    const std::vector<const Sketch*> shown = choices();
    for (std::size_t i = screen_ * kTiles; i < std::min(shown.size(), (screen_ + 1) * kTiles);
         ++i) {
        const Rect cell = grid_cell(kBody, kColumns, kRows, i % kTiles, 8);
        add_tile(panel, cell, shown[i]->strokes,
                 page_ == Page::classes ? shown[i]->label : std::to_string(i + 1),
                 std::ranges::count(marked_, shown[i]) > 0 ? palette::kAlarm : palette::kButton);
        panel.buttons.push_back({cell, {Kind::choose, static_cast<int>(i)}});
    }
    if (shown.size() > kTiles) add_button(panel, foot(1), "More", {Kind::more});
    if (lesson_) add_button(panel, foot(3), "New class", {Kind::new_class}, palette::kChosen);
    if (page_ == Page::examples) add_button(panel, foot(2), "Mark all", {Kind::choose_all});
    if (!marked_.empty())
        add_button(panel, foot(3), fmt::format("Remove {}", marked_.size()), {Kind::confirm},
                   palette::kAlarm);
}

SharedPanel Teacher::panel() const {
    if (!page_) return nullptr;
    const auto panel = new_panel({kInner + 2 * kMargin, 652});
    std::string heading =
        lesson_ ? "What is this an example of?" : "Remove examples of which class?";
    if (page_ == Page::keyboard) heading = fmt::format("Name: {}|", name_);
    if (page_ == Page::examples) heading = fmt::format("Mark the examples of {} to remove", name_);
    add_text(*panel, {kMargin, 14, kInner - 80, 60}, heading, 44);
    if (lesson_) add_drawing(*panel, {kInner - 40, 18, 56, 56}, lesson_->strokes, palette::kAccent);
    add_button(*panel, foot(0), "Close", {Kind::toggle_menu});
    if (page_ == Page::keyboard) {
        add_keyboard(*panel);
    } else {
        add_tiles(*panel);
    }
    return panel;
}

}  // namespace airglyph
